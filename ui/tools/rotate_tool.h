#pragma once

#include "ui/tools/tool.h"

namespace atomarium {

/// Turns the selection about its centre.
class RotateTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    void paint(QPainter& painter, const Inks& inks) override;

protected:
    void press() override;
    void drag() override;
    void beginTurn();

private:
    Vec2 pivot_;
    double angle_ = 0;
};

} // namespace atomarium
