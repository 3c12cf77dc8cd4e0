#pragma once

#include "engine/editing/apparatus_edits.h"
#include "ui/tools/tool.h"

#include <QComboBox>

namespace atomarium {

/// Draws a wall, a piston, a membrane, a heated wall or a zone.
class ApparatusTool : public Tool {
    Q_OBJECT

public:
    using Tool::Tool;

    [[nodiscard]] Description description() const override;
    [[nodiscard]] QString hint() const override;
    void addOptions(QBoxLayout* bar) override;

private:
    void press() override {}
    void drag() override { draw(); }
    void release() override;
    void draw();
    void listShapes();

    QComboBox* kind_ = nullptr;
    QComboBox* shape_ = nullptr;
};

/// Makes room for an obstacle that has just been added, and deletes the atoms that find none.
void clearWayFor(Edit& edit, ItemRef item);

} // namespace atomarium
