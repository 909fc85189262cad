#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    tinygames_fuzz::entered(&String::from_utf8_lossy(bytes));
});
