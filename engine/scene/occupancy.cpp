#include "engine/scene/occupancy.h"
#include "engine/scene/obstacles.h"

#include <algorithm>
#include <utility>

namespace atomarium {

Occupancy::Occupancy(const Setup& setup, Bounds region, double radius)
    : setup_(&setup), box_(setup.box), radii_(setup.perSpecies("radius")), region_(region) {
    const double margin = 2 * std::max(radius, std::ranges::max(radii_));
    region_.include(region.low, margin);
    region_.include(region.high, margin);
}

void Occupancy::add(Vec2 centre, double radius) {
    const int columns = box_.x().periodic() ? 1 : 0;
    const int rows = box_.y().periodic() ? 1 : 0;
    for (int right = -columns; right <= columns; ++right) {
        for (int up = -rows; up <= rows; ++up) {
            const Vec2 copy = centre + Vec2{right * box_.width, up * box_.height};
            if (region_.contains(copy)) {
                const int size = std::ilogb(std::max(radius, 1e-12));
                layers_.try_emplace(size, std::ldexp(4, size)).first->second.add(copy, radius);
            }
        }
    }
}

void Occupancy::addObstacles(const State& state) {
    obstructions_ = std::make_shared<const Obstructions>(*setup_, state);
}

void Occupancy::addAtoms(const State& state) {
    addObstacles(state);
    for (size_t i = 0; i < state.size(); ++i) {
        add(state.position(i), radii_[state.species[i]]);
    }
}

bool Occupancy::hasRoom(Vec2 centre, double radius) const {
    return std::ranges::all_of(
        layers_, [&](const auto& layer) { return layer.second.hasRoom(centre, radius); });
}

bool Occupancy::fits(Vec2 centre, double radius, size_t species) const {
    if (obstructions_ && obstructions_->block(centre, species)) {
        return false;
    }
    return box_.contains(centre) && hasRoom(centre, radius);
}

bool Occupancy::claim(const Atom& atom) {
    if (!fits(atom)) {
        return false;
    }
    add(atom);
    return true;
}

void Occupancy::Layer::add(Vec2 centre, double radius) {
    largest_ = std::max(largest_, radius);
    discs_.push_back({centre, radius, none});
    const auto last = static_cast<uint32_t>(discs_.size() - 1);
    if (2 * discs_.size() > newest_.size()) {
        newest_.assign(std::max<size_t>(16, 2 * newest_.size()), none);
        for (uint32_t disc = 0; disc < last; ++disc) {
            file(disc);
        }
    }
    file(last);
}

bool Occupancy::Layer::hasRoom(Vec2 centre, double radius) const {
    const auto blocks = [&](const Disc& disc) {
        return overlap(disc.centre - centre, radius + disc.radius);
    };
    const double reach = radius + largest_;
    if (const double across = 2 * reach / cell_;
        across * across > static_cast<double>(discs_.size())) {
        return std::ranges::none_of(discs_, blocks);
    }
    const int64_t left = cellOf(centre.x - reach);
    const int64_t right = cellOf(centre.x + reach);
    for (int64_t row = cellOf(centre.y - reach), top = cellOf(centre.y + reach); row <= top;
         ++row) {
        for (int64_t column = left; column <= right; ++column) {
            for (uint32_t i = newest_[bucketOf(column, row)]; i != none; i = discs_[i].older) {
                if (blocks(discs_[i])) {
                    return false;
                }
            }
        }
    }
    return true;
}

int64_t Occupancy::Layer::cellOf(double coordinate) const {
    return static_cast<int64_t>(std::clamp(std::floor(coordinate / cell_), -1e18, 1e18));
}

size_t Occupancy::Layer::bucketOf(int64_t column, int64_t row) const {
    // Cells that lie side by side stay so in memory, and each row starts somewhere else.
    const uint64_t start = static_cast<uint64_t>(row) * 0x9E3779B97F4A7C15U >> 32U;
    return (start + static_cast<uint64_t>(column)) & (newest_.size() - 1);
}

void Occupancy::Layer::file(uint32_t disc) {
    const Vec2 centre = discs_[disc].centre;
    discs_[disc].older = std::exchange(newest_[bucketOf(cellOf(centre.x), cellOf(centre.y))], disc);
}

} // namespace atomarium
