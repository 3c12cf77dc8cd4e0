#pragma once

#include "ui/tools/tool.h"

#include <QComboBox>

namespace atomarium {

/// Places an attractor, an emitter or a drag zone. A drag gives it its size or its aim.
class ItemTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    void addOptions(QBoxLayout* bar) override;

private:
    void press() override { place({}); }
    void drag() override { place(pointer().world - pressedAt().world); }
    void place(Vec2 way);

    QComboBox* list_ = nullptr;
};

} // namespace atomarium
