#pragma once

#include "ui/document/gesture.h"

#include <QCoreApplication>

namespace atomarium {

/// Drags an obstacle while the scene runs, so that it does work on the atoms. The session lets go
/// of it when the gesture ends.
class ObstacleGrip {
    Q_DECLARE_TR_FUNCTIONS(ObstacleGrip)

public:
    ObstacleGrip(const Document& document, size_t obstacle);

    /// Sends it toward the place that lies `offset` from where it was taken.
    void pull(Gesture& gesture, Vec2 offset) const;

private:
    size_t obstacle_;
    Vec2 start_;
    QString label_;
    double stepsPerSecond_;
};

} // namespace atomarium
