#pragma once

#include "ui/tools/brush_tool.h"

namespace atomarium {

/// Scatters atoms of the current species, never on top of others.
class SprayTool : public BrushTool {
    Q_OBJECT

public:
    explicit SprayTool(ToolContext& context);

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;

private:
    void press() override;
    void drag() override;
    void puff();

    std::vector<Vec2> puffs_;
    /// Holding still goes on spraying.
    QTimer holding_;
};

} // namespace atomarium
