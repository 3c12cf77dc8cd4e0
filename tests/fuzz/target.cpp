#include "tests/fuzz/reader_check.h"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    static const atomarium::Format& format = atomarium::readerNamed(FUZZED_FORMAT);
    atomarium::checkReader(format, {reinterpret_cast<const char*>(data), size});
    return 0;
}
