#pragma once

#include "engine/editing/bodies.h"
#include "ui/tools/tool.h"
#include "ui/widgets/number_field.h"

#include <QComboBox>

namespace atomarium {

/// Drags out a rope, a braced rectangle, a cloth or a blob.
class BodyTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    void addOptions(QBoxLayout* bar) override;

private:
    void press() override { document().select({}); }
    void drag() override;
    [[nodiscard]] Body body() const { return static_cast<Body>(body_->currentIndex()); }
    [[nodiscard]] double usualSpacing() const;
    void showOptions();

    QComboBox* body_ = nullptr;
    QComboBox* links_ = nullptr;
    NumberField* spacing_ = nullptr;
};

} // namespace atomarium
