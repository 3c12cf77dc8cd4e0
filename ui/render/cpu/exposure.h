#pragma once

#include <QImage>

#include <vector>

namespace atomarium {

/// Blurs motion, as the mean of pictures from the time for which a shutter is open.
class Exposure {
public:
    static constexpr int pictures = 12;

    /// How long before the shutter closes the next picture lies, as a share of that time.
    [[nodiscard]] double nextLag() const { return 1 - count_ / (pictures - 1.0); }
    /// The last picture turns into the mean of all, and then this is true and starts afresh.
    bool add(QImage& image);

private:
    std::vector<uint16_t> sums_;
    int count_ = 0;
};

/// From `image` at 0 to `other` at 1. Both have the same size, and the same 32-bit format.
void fadeInto(QImage& image, const QImage& other, double share);

} // namespace atomarium
