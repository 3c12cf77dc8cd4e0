#pragma once

#include "ui/tools/tool.h"

namespace atomarium {

/// Drags out the velocity of the selection as an arrow.
class VelocityTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;

private:
    void press() override;
    void drag() override;
};

} // namespace atomarium
