#pragma once

#include "engine/simulation/simulation.h"
#include "ui/render/scene/portrait.h"

#include <memory>

namespace atomarium {

/// A candidate that runs in a small picture of its own.
class Specimen {
public:
    explicit Specimen(Scene scene) : scene_(std::move(scene)) {}

    /// Makes the steps of so many seconds at its law's pace, and draws the result. One that has
    /// blown up stays as it last was.
    QImage advance(double seconds, QSize size);

private:
    Scene scene_;
    std::unique_ptr<Simulation> simulation_;
    bool failed_ = false;
    Portrait portrait_;
};

} // namespace atomarium
