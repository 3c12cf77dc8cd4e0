#include "ui/tools/hand_tool.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/motion_edits.h"
#include "engine/editing/selections.h"
#include "ui/tools/tool_options.h"

namespace atomarium {
namespace {

constexpr int touchesPerSecond = 50;

} // namespace

HandTool::HandTool(ToolContext& context) : BrushTool(context, 60) {
    touching_.setInterval(1000 / touchesPerSecond);
    connect(&touching_, &QTimer::timeout, this,
            [this] { gesture().isOpen() ? reachIn() : touching_.stop(); });
}

Tool::Description HandTool::description() const {
    return {"hand-tool", tr("Hand"), Qt::Key_H, "hand"};
}

QString HandTool::hint() const {
    return mode_->currentIndex() == static_cast<int>(Touch::Mode::Grab)
               ? tr("Drag what lies in the circle, and let go in motion to throw it. The scene "
                    "runs meanwhile.")
               : tr("Hold the button down to work on the atoms in the circle. The scene runs "
                    "meanwhile.");
}

QCursor HandTool::cursor() const {
    return isPressed() ? Qt::ClosedHandCursor : Qt::OpenHandCursor;
}

void HandTool::addOptions(QBoxLayout* bar) {
    mode_ = addChoice(bar, "hand-mode", tr("What the hand does"),
                      {tr("Grab"), tr("Push"), tr("Pull"), tr("Stir")});
    connect(mode_, &QComboBox::activated, this, &Tool::changed);
    BrushTool::addOptions(bar);
}

void HandTool::paint(QPainter& painter, const Inks& inks) {
    BrushTool::paint(painter, inks);
    if (isPressed() && !held_.empty()) {
        painter.setPen(QPen(inks.accent, 2));
        painter.drawLine(pointer().screen,
                         viewport().toScreen(centreOf(document().scene(), held_)));
    }
}

void HandTool::press() {
    const bool grabs = mode_->currentIndex() == static_cast<int>(Touch::Mode::Grab);
    grip_.reset();
    if (const auto item = itemUnderPointer(); grabs && item && item->list == ItemRef::Obstacles) {
        grip_.emplace(document(), item->index);
    }
    held_ = grabs && !grip_
                ? atomsAlong(document().scene(), pointer().world, pointer().world, radius())
                : AtomIds();
    if (!document().frame().running) {
        document().run();
        gesture().begin();
    }
    if (grip_) {
        touching_.stop();
        drag();
    } else {
        reachIn();
        touching_.start();
    }
}

void HandTool::drag() {
    if (grip_) {
        grip_->pull(gesture(), pointer().world - pressedAt().world);
    }
}

void HandTool::reachIn() {
    const double rate = std::max(document().frame().stepsPerSecond, document().speed());
    const Touch touch{static_cast<Touch::Mode>(mode_->currentIndex()), pointer().world, radius(),
                      held_, rate / touchesPerSecond};
    gesture().touch(tr("Hand: %1").arg(mode_->currentText()),
                    [touch](Edit& edit) { applyTouch(edit.scene, touch); });
}

} // namespace atomarium
