#pragma once

#include <cstring>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace atomarium {

/// An immutable array. Copies share their storage, so a checkpoint costs only what has changed,
/// and any thread may read one.
template <class T>
class Column {
    static_assert(std::is_trivially_copyable_v<T>);

public:
    using value_type = T;

    Column() = default;
    Column(std::vector<T> values)
        : storage_(std::make_shared<const std::vector<T>>(std::move(values))), view_(*storage_) {}
    Column(size_t count, T value) : Column(std::vector<T>(count, value)) {}
    // No move: it would leave a view without its storage.
    Column(const Column&) = default;
    Column& operator=(const Column&) = default;
    ~Column() = default;

    [[nodiscard]] size_t size() const { return view_.size(); }
    [[nodiscard]] bool empty() const { return view_.empty(); }
    [[nodiscard]] const T* data() const { return view_.data(); }
    [[nodiscard]] const T* begin() const { return view_.data(); }
    [[nodiscard]] const T* end() const { return view_.data() + view_.size(); }
    [[nodiscard]] const T& back() const { return view_.back(); }
    const T& operator[](size_t index) const { return view_[index]; }
    [[nodiscard]] std::span<const std::byte> bytes() const { return std::as_bytes(view_); }
    [[nodiscard]] std::vector<T> toVector() const { return {begin(), end()}; }

    /// Compares bits, so 0 and −0 differ.
    friend bool operator==(const Column& a, const Column& b) {
        return a.size() == b.size() && (a.data() == b.data() || a.empty() ||
                                        std::memcmp(a.data(), b.data(), a.bytes().size()) == 0);
    }

private:
    std::shared_ptr<const std::vector<T>> storage_;
    std::span<const T> view_;
};

} // namespace atomarium
