#include "engine/formats/shay_stream.h"

#include <algorithm>
#include <numeric>

namespace atomarium {

ShayStreamWriter::ShayStreamWriter(Sink& sink, size_t atoms, int64_t frames) : sink_(sink) {
    std::string bytes;
    put(static_cast<double>(atoms) - 1, bytes);
    put(static_cast<double>(frames), bytes);
    sink_.write(bytes);
}

void ShayStreamWriter::writeFrame(const State& state) {
    std::vector<size_t> order(state.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {}, [&](size_t i) { return state.y[i]; });
    std::string bytes;
    for (const size_t i : order) {
        put(10 * state.x[i], bytes);
        put(10 * state.y[i], bytes);
    }
    sink_.write(bytes);
}

void ShayStreamWriter::put(double value, std::string& bytes) {
    const double fitted = std::clamp<double>(std::trunc(value), INT16_MIN, INT16_MAX);
    clipped_ = clipped_ || fitted != std::trunc(value);
    const auto bits = static_cast<uint16_t>(static_cast<int16_t>(fitted));
    bytes += static_cast<char>(bits & 0xFFU);
    bytes += static_cast<char>(bits >> 8U);
}

} // namespace atomarium
