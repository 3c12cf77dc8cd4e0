#pragma once

#include "ui/tools/brush_tool.h"
#include "ui/tools/obstacle_grip.h"

#include <QComboBox>

namespace atomarium {

/// Grabs, throws, pushes, pulls and stirs while the scene runs.
class HandTool : public BrushTool {
    Q_OBJECT

public:
    explicit HandTool(ToolContext& context);

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    [[nodiscard]] QCursor cursor() const override;
    void addOptions(QBoxLayout* bar) override;
    void paint(QPainter& painter, const Inks& inks) override;

private:
    void press() override;
    void drag() override;
    void reachIn();

    QComboBox* mode_ = nullptr;
    AtomIds held_;
    std::optional<ObstacleGrip> grip_;
    QTimer touching_;
};

} // namespace atomarium
