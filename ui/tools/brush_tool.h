#pragma once

#include "ui/tools/tool.h"

namespace atomarium {

/// A tool with a round tip, whose size is set in pixels so that it suits any zoom.
class BrushTool : public Tool {
    Q_OBJECT

public:
    BrushTool(ToolContext& context, int pixels) : Tool(context), pixels_(pixels) {}

    void addOptions(QBoxLayout* bar) override;
    void paint(QPainter& painter, const Inks& inks) override;

protected:
    [[nodiscard]] double radius() const { return pixels_ / viewport().scale(); }

private:
    int pixels_;
};

} // namespace atomarium
