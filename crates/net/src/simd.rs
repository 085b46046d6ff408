//! Runs hot loops with the widest vector instructions that the processor has.

/// Runs `work` compiled for the best instructions available. Only code that is inlined into it is
/// affected, and the results are the same either way.
#[inline(always)]
#[allow(unsafe_code)]
pub fn dispatch<R>(work: impl FnOnce() -> R) -> R {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::is_x86_feature_detected as has;
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn with_avx2<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        if has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt") {
            // SAFETY: the processor has every feature that the function was compiled for.
            return unsafe { with_avx2(work) };
        }
    }
    #[cfg(target_arch = "wasm32")]
    {
        #[target_feature(enable = "simd128")]
        fn with_simd<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        with_simd(work)
    }
    #[cfg(not(target_arch = "wasm32"))]
    work()
}
