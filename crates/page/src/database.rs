//! The archive's database, which is IndexedDB.

use std::cell::RefCell;
use std::rc::Rc;

use idb::{DatabaseEvent, Factory, ObjectStore, ObjectStoreParams, TransactionMode};
use js_sys::{Promise, Reflect, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

use thieves_app::store::archive::{Database, Refusal, Table, Transaction};

const NAME: &str = "thieves";
const VERSION: u32 = 1;

#[derive(Clone, Default)]
pub struct IndexedDb(Rc<RefCell<Option<idb::Database>>>);

/// Browsers refuse in many ways, and the player can do nothing different about any but a full disk.
fn denied(_: idb::Error) -> Refusal {
    Refusal::Denied
}

impl IndexedDb {
    async fn open() -> Result<idb::Database, idb::Error> {
        let mut request = Factory::new()?.open(NAME, Some(VERSION))?;
        request.on_upgrade_needed(|event| {
            for (database, name) in
                event.database().iter().flat_map(|it| Table::NAMES.map(|name| (it, name)))
            {
                database.create_object_store(name, ObjectStoreParams::new()).ok();
            }
        });
        let mut database = request.await?;
        // A later release must not wait for this tab.
        database.on_version_change(|event| _ = event.database().map(|database| database.close()));
        Ok(database)
    }

    fn transaction(&self, mode: TransactionMode) -> Option<idb::Transaction> {
        self.0.borrow().as_ref()?.transaction(&Table::NAMES, mode).ok()
    }
}

impl Database for IndexedDb {
    /// A browser may close the connection at any time, so it is opened whenever it does not answer.
    async fn begin(&self, writes: bool) -> Result<impl Transaction, Refusal> {
        let mode = if writes { TransactionMode::ReadWrite } else { TransactionMode::ReadOnly };
        if let Some(transaction) = self.transaction(mode) {
            return Ok(Open(Some(transaction)));
        }
        let database = IndexedDb::open().await.map_err(denied)?;
        self.0.replace(Some(database)).inspect(idb::Database::close);
        Ok(Open(Some(self.transaction(mode).ok_or(Refusal::Denied)?)))
    }
}

struct Open(Option<idb::Transaction>);

impl Open {
    fn store(&self, table: Table) -> Result<ObjectStore, Refusal> {
        let transaction = self.0.as_ref().ok_or(Refusal::Denied)?;
        transaction.object_store(Table::NAMES[table as usize]).map_err(|_| self.refusal())
    }

    fn refusal(&self) -> Refusal {
        refusal(self.0.as_ref().and_then(idb::Transaction::error).map(JsValue::from))
    }
}

fn refusal(error: Option<JsValue>) -> Refusal {
    let name = error.and_then(|error| Reflect::get(&error, &"name".into()).ok()?.as_string());
    if name.as_deref() == Some("QuotaExceededError") { Refusal::Full } else { Refusal::Denied }
}

fn bytes(value: JsValue) -> Vec<u8> {
    Uint8Array::new(&value).to_vec()
}

impl Transaction for Open {
    async fn get(&self, table: Table, key: &str) -> Result<Option<Vec<u8>>, Refusal> {
        let request = self.store(table)?.get(JsValue::from(key)).map_err(denied)?;
        Ok(request.await.map_err(|_| self.refusal())?.map(bytes))
    }

    async fn keys(&self, table: Table) -> Result<Vec<String>, Refusal> {
        let request = self.store(table)?.get_all_keys(None, None).map_err(denied)?;
        Ok(request
            .await
            .map_err(|_| self.refusal())?
            .iter()
            .filter_map(JsValue::as_string)
            .collect())
    }

    fn set(&self, table: Table, key: &str, value: Option<&[u8]>) -> Result<(), Refusal> {
        let (store, key) = (self.store(table)?, JsValue::from(key));
        match value {
            Some(value) => store.put(&Uint8Array::from(value), Some(&key)).map(drop),
            None => store.delete(key).map(drop),
        }
        .map_err(denied)
    }

    /// A failed write is reported before the transaction has its error, so this waits for the end.
    async fn commit(mut self) -> Result<(), Refusal> {
        let transaction = JsValue::from(self.0.take().ok_or(Refusal::Denied)?);
        let ended = Promise::new(&mut |resolve, reject| {
            Reflect::set(&transaction, &"oncomplete".into(), &resolve).ok();
            Reflect::set(&transaction, &"onabort".into(), &reject).ok();
        });
        let cause = |_| refusal(Reflect::get(&transaction, &"error".into()).ok());
        JsFuture::from(ended).await.map(drop).map_err(cause)
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        self.0.take().map(idb::Transaction::abort);
    }
}
