#pragma once

#include "ui/tools/brush_tool.h"

namespace atomarium {

/// Deletes the atoms that a stroke passes over.
class EraseTool : public BrushTool {
    Q_OBJECT

public:
    explicit EraseTool(ToolContext& context) : BrushTool(context, 8) {}

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;

private:
    void press() override;
    void drag() override;

    Vec2 last_;
    AtomIds erased_;
};

} // namespace atomarium
