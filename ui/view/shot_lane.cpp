#include "ui/view/shot_lane.h"

#include "engine/scene/limits.h"
#include "engine/scene/shots.h"
#include "ui/widgets/controls.h"

#include <QInputDialog>
#include <QMouseEvent>
#include <QStyle>
#include <QToolTip>

namespace atomarium {
namespace {

constexpr double shotMarkRadius = 5.5;

} // namespace

ShotLane::ShotLane(Document& document, SceneView& view) : document_(document), view_(view) {
    setObjectName("shots");
    setAccessibleName(tr("Shots"));
    setStatusTip(
        tr("Click a shot to go there, drag it to another step, or right-click it for more."));
    setFixedHeight(14);
    setMouseTracking(true);
}

void ShotLane::setSteps(int64_t first, int64_t last) {
    if (!drag_) {
        first_ = first;
        last_ = last;
    }
    setHidden(document_.setup().shots.empty());
    update();
}

void ShotLane::setShotHere() {
    document_.edit({}, [camera = view_.viewport().camera](Edit& edit) {
        setShot(edit.scene.setup, edit.scene.state.step, camera);
        edit.label = tr("Set a shot at step %1").arg(countText(edit.scene.state.step));
    });
    // A camera that follows goes on, so that more shots can be set along its way.
    if (!view_.viewport().camera.follows) {
        view_.setGliding(true);
    }
}

void ShotLane::addCommands(QMenu* menu) {
    addCommand(menu,
               {"set-shot",
                tr("&Set a Shot Here"),
                {Qt::SHIFT | Qt::Key_K},
                "shot",
                tr("Keeps this view for this step. The camera glides from shot to shot.")},
               [this] { setShotHere(); });
    QAction* glide = addCommand(menu, {"glide", tr("&Glide Along the Shots"), {}, "glide"}, [] {});
    glide->setCheckable(true);
    connect(glide, &QAction::triggered, &view_, &SceneView::setGliding);
    connect(&view_, &SceneView::glidingChanged, glide, &QAction::setChecked);
    addCommand(menu, {"previous-shot", tr("&Previous Shot")}, [this] { goToNeighbour(false); });
    addCommand(menu, {"next-shot", tr("&Next Shot")}, [this] { goToNeighbour(true); });
    menu->addSection(tr("The nearest shot"));
    const WhichShot nearest = [this] { return nearestShot(document_.state().step); };
    QAction* ease = addCommandsOfShot(menu, nearest);
    const auto refresh = [this, menu, ease, nearest] {
        for (QAction* action : menu->actions().mid(1)) {
            action->setEnabled(!document_.setup().shots.empty());
        }
        ease->setChecked(eases(nearest()));
    };
    connect(&document_, &Document::setupChanged, menu, refresh);
    connect(menu, &QMenu::aboutToShow, menu, refresh);
    refresh();
}

QAction* ShotLane::addCommandsOfShot(QMenu* menu, const WhichShot& which) {
    const auto add = [&](const char* id, const QString& text, std::function<void(int64_t)> run) {
        return addCommand(menu, {id, text}, [which, run = std::move(run)] {
            if (const std::optional<int64_t> step = which()) {
                run(*step);
            }
        });
    };
    add("retake-shot", tr("&Take the Present View"), [this](int64_t step) {
        document_.edit(tr("Set a shot at step %1").arg(countText(step)),
                       [step, camera = view_.viewport().camera](Edit& edit) {
                           setShot(edit.scene.setup, step, camera);
                       });
    });
    add("move-shot", tr("&Move to Step…"), [this](int64_t step) { askToMove(step); });
    QAction* ease = add("ease-shot", tr("&Ease In and Out"), [this](int64_t step) {
        document_.edit(tr("Change how a shot eases"), [step](Edit& edit) {
            if (Settings* const shot = shotAt(edit.scene.setup, step)) {
                shot->set("ease", !shot->flag("ease"));
            }
        });
    });
    ease->setCheckable(true);
    ease->setChecked(eases(which()));
    add("remove-shot", tr("&Remove the Shot"), [this](int64_t step) {
        document_.edit(tr("Remove the shot at step %1").arg(countText(step)),
                       [step](Edit& edit) { removeShot(edit.scene.setup, step); });
    });
    return ease;
}

QPointF ShotLane::placeOf(int64_t step) const {
    const double share = static_cast<double>(std::clamp(step, first_, last_) - first_) /
                         static_cast<double>(std::max<int64_t>(1, last_ - first_));
    return {inset() + share * (width() - 2 * inset()), height() / 2.0};
}

void ShotLane::paintEvent(QPaintEvent* /*event*/) {
    const std::vector<int64_t> steps = shotSteps();
    if (steps.empty()) {
        return;
    }
    const Inks inks(isDark(palette()));
    const QColor ink = view_.isGliding() ? inks.accent : inks.wall;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // The way is dotted where the scene has yet to run.
    const QPointF ran =
        placeOf(std::clamp(document_.frame().lastStep, steps.front(), steps.back()));
    painter.setPen(QPen(ink, 1.5));
    painter.drawLine(placeOf(steps.front()), ran);
    painter.setPen(QPen(ink, 1.5, Qt::DotLine));
    painter.drawLine(ran, placeOf(steps.back()));
    painter.setPen(QPen(ink, 1.5));
    for (const int64_t step : steps) {
        const bool held = drag_ && drag_->from == step;
        const QPointF centre = placeOf(held ? drag_->to : step);
        painter.setBrush(held || step == document_.state().step ? ink : palette().window().color());
        if (eases(step)) {
            painter.drawEllipse(centre, shotMarkRadius - 1, shotMarkRadius - 1);
            continue;
        }
        const QPointF across(shotMarkRadius, 0);
        const QPointF down(0, shotMarkRadius);
        painter.drawPolygon(
            QPolygonF{centre - across, centre - down, centre + across, centre + down});
    }
}

void ShotLane::mousePressEvent(QMouseEvent* event) {
    if (const auto step = shotUnder(event->position()); step && event->button() == Qt::LeftButton) {
        drag_ = Drag{*step, *step, event->position().x()};
        update();
    }
}

void ShotLane::mouseMoveEvent(QMouseEvent* event) {
    if (drag_ && (drag_->hasMoved || std::abs(event->position().x() - drag_->pressedAt) > 3)) {
        drag_->hasMoved = true;
        drag_->to = stepAt(event->position().x());
        update();
    }
    const std::optional<int64_t> step = drag_ ? drag_->to : shotUnder(event->position());
    setCursor(step ? Qt::PointingHandCursor : Qt::ArrowCursor);
    QToolTip::showText(event->globalPosition().toPoint(),
                       step ? tr("Shot at step %1").arg(countText(*step)) : QString(), this);
}

void ShotLane::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<Drag> drag = std::exchange(drag_, std::nullopt)) {
        drag->hasMoved ? moveTo(drag->from, drag->to) : goTo(drag->from);
        update();
    }
}

void ShotLane::contextMenuEvent(QContextMenuEvent* event) {
    if (const std::optional<int64_t> step = shotUnder(event->pos())) {
        auto* menu = new QMenu(this);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addCommandsOfShot(menu, [step] { return step; });
        menu->popup(event->globalPos());
    }
}

std::vector<int64_t> ShotLane::shotSteps() const {
    const std::vector<Settings>& shots = document_.setup().shots;
    std::vector<int64_t> steps(shots.size());
    std::ranges::transform(shots, steps.begin(), stepOfShot);
    std::ranges::sort(steps);
    return steps;
}

std::optional<int64_t> ShotLane::nearestShot(int64_t step) const {
    const std::vector<int64_t> steps = shotSteps();
    const auto nearest =
        std::ranges::min_element(steps, {}, [step](int64_t one) { return std::abs(one - step); });
    return nearest == steps.end() ? std::nullopt : std::optional(*nearest);
}

std::optional<int64_t> ShotLane::shotUnder(QPointF point) const {
    const std::optional<int64_t> step = nearestShot(stepAt(point.x()));
    return step && std::abs(placeOf(*step).x() - point.x()) <= shotMarkRadius + 2 ? step
                                                                                  : std::nullopt;
}

bool ShotLane::eases(std::optional<int64_t> step) const {
    const Settings* const shot = step ? shotAt(document_.setup(), *step) : nullptr;
    return shot && shot->flag("ease");
}

int64_t ShotLane::stepAt(double x) const {
    const double share = std::clamp((x - inset()) / std::max(1.0, width() - 2 * inset()), 0.0, 1.0);
    return first_ + std::llround(share * static_cast<double>(last_ - first_));
}

/// How far the middle of the slider's handle stays from the ends.
double ShotLane::inset() const {
    return std::max(shotMarkRadius + 1, style()->pixelMetric(QStyle::PM_SliderLength) / 2.0);
}

void ShotLane::goTo(int64_t step) {
    const bool liesAhead = step > document_.frame().lastStep;
    document_.travelTo(step);
    if (liesAhead) {
        document_.fastForwardTo(step);
    }
    view_.setGliding(true);
}

void ShotLane::goToNeighbour(bool later) {
    const std::vector<int64_t> steps = shotSteps();
    const int64_t now = document_.state().step;
    if (later && !steps.empty() && steps.back() > now) {
        goTo(*std::ranges::upper_bound(steps, now));
    } else if (!later && !steps.empty() && steps.front() < now) {
        goTo(*std::prev(std::ranges::lower_bound(steps, now)));
    }
}

void ShotLane::moveTo(int64_t from, int64_t to) {
    if (from != to) {
        document_.edit(tr("Move a shot to step %1").arg(countText(to)),
                       [from, to](Edit& edit) { moveShot(edit.scene.setup, from, to); });
    }
}

void ShotLane::askToMove(int64_t from) {
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Move the Shot"));
    dialog->setLabelText(tr("Step"));
    dialog->setDoubleDecimals(0);
    dialog->setDoubleRange(0, static_cast<double>(limits::steps));
    dialog->setDoubleValue(static_cast<double>(from));
    connect(dialog, &QInputDialog::doubleValueSelected, this,
            [this, from](double to) { moveTo(from, std::llround(to)); });
    dialog->open();
}

} // namespace atomarium
