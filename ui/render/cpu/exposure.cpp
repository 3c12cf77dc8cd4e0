#include "ui/render/cpu/exposure.h"

#include <cmath>
#include <span>

namespace atomarium {

bool Exposure::add(QImage& image) {
    const std::span channels(image.bits(), static_cast<size_t>(image.sizeInBytes()));
    if (count_ == 0) {
        sums_.assign(channels.size(), pictures / 2);
    }
    uint16_t* const sums = sums_.data();
    for (size_t i = 0; i < channels.size(); ++i) {
        sums[i] += channels[i];
    }
    if (++count_ < pictures) {
        return false;
    }
    for (size_t i = 0; i < channels.size(); ++i) {
        channels[i] = static_cast<uchar>(sums[i] / pictures);
    }
    count_ = 0;
    return true;
}

void fadeInto(QImage& image, const QImage& other, double share) {
    const std::span channels(image.bits(), static_cast<size_t>(image.sizeInBytes()));
    const uchar* const others = other.constBits();
    const auto weight = static_cast<int>(std::lround(256 * share));
    for (size_t i = 0; i < channels.size(); ++i) {
        channels[i] =
            static_cast<uchar>((channels[i] * (256 - weight) + others[i] * weight + 128) / 256);
    }
}

} // namespace atomarium
