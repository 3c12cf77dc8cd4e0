#include "ui/view/scene_view.h"

#include "engine/editing/atom_edits.h"
#include "engine/editing/selections.h"
#include "engine/scene/shots.h"
#include "ui/document/clipboard.h"
#include "ui/render/compose/band_list.h"
#include "ui/render/compose/molecule_shapes.h"
#include "ui/render/scene/selection_overlay.h"
#include "ui/tools/picking.h"
#include "ui/widgets/controls.h"

#include <QDropEvent>
#include <QGuiApplication>
#include <QUrl>

namespace atomarium {

SceneView::SceneView(Document& document, QWidget* parent) : QWidget(parent), context_{document} {
    setObjectName("scene-view");
    setAccessibleName(tr("Scene"));
    setAccessibleDescription(
        tr("The arrow keys move the view or the selection, and Enter clicks."));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAcceptDrops(true);
    setContextMenuPolicy(
        Qt::PreventContextMenu); // A right drag pans, so the menu waits for the release.
    setMinimumSize(240, 160);
    connect(&document, &Document::frameChanged, this, &SceneView::showFrame);
    connect(&document, &Document::selectionChanged, this, &SceneView::showFrame);
    connect(&document, &Document::currentSpeciesChanged, this, qOverload<>(&QWidget::update));
    connect(&document, &Document::sceneReplaced, this,
            [this](const std::optional<Camera>& camera, const AtomIds& followed) {
                keepFitted_ = !camera;
                followed_ = followed;
                renderer_.forgetTrails();
                camera ? setCamera(*camera) : fit();
                setGliding(!this->document().setup().shots.empty());
                glide();
            });
}

void SceneView::setTool(Tool* tool) {
    if (tool_) {
        tool_->cancel();
        tool_->pointerMoved({});
        tool_->disconnect(this);
    }
    tool_ = tool;
    connect(tool, &Tool::changed, this, [this] {
        setCursor(panGrip_ ? Qt::ClosedHandCursor : tool_->cursor());
        update();
    });
    tool->pointerMoved(pointerAt_ ? std::optional(Pointer{*pointerAt_, placeOfInterest()})
                                  : std::nullopt);
}

Vec2 SceneView::placeOfInterest() const {
    return pointerAt_ ? viewport().toWorld(*pointerAt_) : viewport().camera.centre;
}

QImage SceneView::picture() {
    QImage image((size() * devicePixelRatio()), QImage::Format_RGB32);
    drawScene(image);
    return image;
}

void SceneView::fit() {
    followed_ = {};
    setCamera(cameraFitting(document().scene(), size()));
}

void SceneView::zoom(double factor) {
    zoomAt(QRectF(rect()).center(), factor);
}

void SceneView::setFollowing(bool following) {
    keepFitted_ = false;
    followed_ = following ? document().selection() : AtomIds();
    setCamera({viewport().camera.centre, viewport().camera.span, following});
    if (!followed_.empty()) {
        context_.viewport.camera.centre = centreOf(document().scene(), followed_);
    }
    catchUp();
}

void SceneView::setGliding(bool gliding) {
    keepFitted_ = keepFitted_ && !gliding;
    if (std::exchange(gliding_, gliding) != gliding) {
        emit glidingChanged(gliding);
    }
    if (document().isSettled()) { // Otherwise a new shot may be on its way.
        glide();
    }
}

void SceneView::paintEvent(QPaintEvent* /*event*/) {
    const Scene& scene = document().scene();
    const Inks colours = inks();
    const QSize pixels = size() * devicePixelRatio();
    const auto hurryingTo = document().frame().hurryingTo;
    if ((!hurryingTo && std::exchange(imageIsStale_, false)) || image_.size() != pixels) {
        if (image_.size() != pixels) {
            image_ = QImage(pixels, QImage::Format_RGB32);
        }
        drawScene(image_);
        // Rings would hide the creature that the user wants to watch.
        const bool watched = viewport().camera.follows && document().frame().running &&
                             follower_.chosen() == document().selection();
        if (!document().isLinkSelected() && !watched) {
            markSelection(image_, scene, document().selection(), viewport().camera, colours);
        }
    }
    QPainter painter(this);
    painter.drawImage(rect(), image_);
    if (hurryingTo) {
        painter.fillRect(rect(), withAlpha(colours.background, 0.8));
        painter.setPen(colours.text);
        painter.drawText(rect(), Qt::AlignCenter,
                         tr("Fast-forwarding: step %1 of %2\nSpace stops.")
                             .arg(countText(scene.state.step), countText(*hurryingTo)));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintGrid(painter, colours);
    paintHiddenEdges(painter, colours);
    if (scene.state.size() == 0 && allItems(scene.setup).empty()) {
        painter.setPen(withAlpha(colours.text, 0.6));
        painter.drawText(
            rect().adjusted(20, 20, -20, -height() / 3), Qt::AlignCenter | Qt::TextWordWrap,
            scene.setup.law->usualCount > 0
                ? tr("This world is empty.\nPress N to roll rules and scatter particles, and Space "
                     "to run.\nOr click a species in the palette, then click here to place it.")
                : tr("This world is empty.\nClick an atom in the palette, then click here to place "
                     "it.\n"
                     "Space runs the scene, and Ctrl+Z takes back anything, runs too."));
    }
    paintSelection(painter, colours);
    tool_->paint(painter, colours);
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    context_.viewport.size = size();
    if (keepFitted_ && !document().frame().edited) {
        fit();
    }
}

void SceneView::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        redraw();
    }
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    keepFitted_ = false;
    buttonDownAt_ = event->position();
    if (event->button() == Qt::LeftButton) {
        tool_->pointerPressed(pointerOf(event), event->type() == QEvent::MouseButtonDblClick);
    } else {
        panGrip_ = viewport().toWorld(event->position());
    }
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    pointerAt_ = event->position();
    if (panGrip_ && QLineF(buttonDownAt_, *pointerAt_).length() > 3) {
        buttonDownAt_ = {-1e6, -1e6}; // No longer a click, even if it comes back.
        const Camera& camera = viewport().camera;
        setCamera({camera.centre + *panGrip_ - viewport().toWorld(*pointerAt_), camera.span});
    }
    document().point(pointerOf(event).world);
    tool_->pointerMoved(pointerOf(event));
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        tool_->pointerReleased();
        return;
    }
    panGrip_.reset();
    setCursor(tool_->cursor());
    if (event->button() == Qt::RightButton &&
        QLineF(buttonDownAt_, event->position()).length() <= 3) {
        const auto index = atomAt(document().scene(), pointerOf(event).world, 0);
        if (const auto item = itemAt(document().scene(), event->position(), viewport())) {
            document().selectItem(*item);
        } else if (index && !includes(document().selection(), document().state().id[*index])) {
            document().select(AtomIds(1, document().state().id[*index]));
        }
        emit menuWanted(event->globalPosition().toPoint());
    }
}

void SceneView::leaveEvent(QEvent* /*event*/) {
    pointerAt_.reset();
    tool_->pointerMoved({});
}

void SceneView::wheelEvent(QWheelEvent* event) {
    zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    tool_->pointerMoved(pointerOf(event));
}

void SceneView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Vec2 way{static_cast<double>((key == Qt::Key_Right) - (key == Qt::Key_Left)),
                   static_cast<double>((key == Qt::Key_Up) - (key == Qt::Key_Down))};
    if (key == Qt::Key_Escape && tool_->cancel()) {
        return;
    }
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        clickByKey(event->modifiers());
    } else if (way == Vec2()) {
        QWidget::keyPressEvent(event);
    } else if (!document().hasSelection()) {
        keepFitted_ = false;
        setCamera(
            {viewport().camera.centre + way * (40 / viewport().scale()), viewport().camera.span});
    } else {
        emit nudged(
            way * ((event->modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1) / viewport().scale()));
    }
}

void SceneView::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(holdsAtoms(event->mimeData()) ||
                       event->mimeData()->urls().value(0).isLocalFile());
}

void SceneView::dropEvent(QDropEvent* event) {
    if (holdsAtoms(event->mimeData())) {
        emit atomsDropped(sceneBytesOf(event->mimeData()), viewport().toWorld(event->position()));
    } else {
        emit fileDropped(event->mimeData()->urls().value(0).toLocalFile());
    }
    event->acceptProposedAction();
    setFocus();
}

Inks SceneView::inks() const {
    return {document().setup(), isDark(palette())};
}

Pointer SceneView::pointerOf(const QSinglePointEvent* event) const {
    return {event->position(), viewport().toWorld(event->position()), event->modifiers()};
}

void SceneView::setCamera(const Camera& camera) {
    setGliding(false);
    if (std::exchange(context_.viewport.camera, camera).follows != camera.follows) {
        emit followingChanged(camera.follows);
    }
    redraw();
}

void SceneView::zoomAt(QPointF fixed, double factor) {
    keepFitted_ = false;
    const Camera& camera = viewport().camera;
    const double smallest = std::ranges::min(document().setup().perSpecies("radius"));
    const double span = std::clamp(camera.span / factor, std::min(smallest, camera.span), 1e13);
    const Vec2 anchor = camera.follows ? camera.centre : viewport().toWorld(fixed);
    setCamera({anchor + (camera.centre - anchor) * (span / camera.span), span, camera.follows});
}

void SceneView::clickByKey(Qt::KeyboardModifiers modifiers) {
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        return;
    }
    keepFitted_ = false;
    const Vec2 place = placeOfInterest();
    tool_->pointerPressed({viewport().toScreen(place), place, modifiers}, false);
    tool_->pointerReleased();
}

void SceneView::showFrame() {
    // Only steps move the camera, and not while the view is held: atoms would run from the pointer.
    const bool held = panGrip_ || (tool_ && tool_->isPressed());
    if (std::exchange(followedStep_, document().state().step) != document().state().step && !held) {
        catchUp();
    }
    if (!held) {
        glide();
    }
    redraw();
}

void SceneView::catchUp() {
    Camera& camera = context_.viewport.camera;
    if (camera.follows) {
        camera.centre = follower_.centre(document().scene(), followed_, camera);
    }
}

void SceneView::glide() {
    const auto camera =
        gliding_ ? cameraOfShots(document().setup(), static_cast<double>(document().state().step))
                 : std::nullopt;
    if (camera) {
        if (std::exchange(context_.viewport.camera, *camera).follows) {
            followed_ = {};
            emit followingChanged(false);
        }
        redraw();
    }
}

/// The tools work only inside the box, so someone who is about to use one must see where it is.
void SceneView::paintHiddenEdges(QPainter& painter, const Inks& inks) const {
    const Box box(document().setup().box);
    if (document().setup().look.flag("edge_to_edge") && box.closed() && pointerAt_ &&
        !document().frame().running) {
        painter.setPen(QPen(withAlpha(inks.wall, 0.7), 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(viewport().toScreen(box.bounds()) & QRectF(rect()).adjusted(-2, -2, 2, 2));
    }
}

void SceneView::paintSelection(QPainter& painter, const Inks& inks) const {
    const Scene& scene = document().scene();
    if (const auto item = document().selectedItem()) {
        markItem(painter, scene, *item, viewport(), inks);
    } else if (document().isLinkSelected()) {
        const std::vector<size_t> ends = scene.state.indicesOf(document().selection());
        painter.setPen(QPen(withAlpha(inks.accent, 0.6), 7, Qt::SolidLine, Qt::RoundCap));
        if (const auto angle = document().selectedAngle()) {
            painter.drawPolyline(ArcTracer(scene, viewport()).arcOf(*angle));
            return;
        }
        drawBetween(scene.state.position(ends.front()), scene.state.position(ends.back()),
                    Box(scene.setup.box), viewport(),
                    [&](QPointF from, QPointF to) { painter.drawLine(from, to); });
    } else {
        paintArrows(painter, scene, document().selection(), viewport(), inks);
    }
}

void SceneView::drawScene(QImage& image) {
    renderer_.render(image, document().scene(), document().frame().pictureData,
                     {viewport().camera, image.size(), devicePixelRatio()}, inks());
    // Opening a scene clears the messages, so a notice from the start waits for the first one.
    if (document().state().size() == 0) {
        return;
    }
    if (const QString notice = renderer_.takeNotice(); !notice.isEmpty()) {
        emit painterNoticed(notice);
    }
}

void SceneView::redraw() {
    imageIsStale_ = true;
    update();
}

void SceneView::paintGrid(QPainter& painter, const Inks& inks) const {
    const SnapSettings& snap = context_.snap;
    const bool isGrid = snap.mode == Snap::SquareGrid || snap.mode == Snap::HexagonalGrid;
    const double pitch = snap.spacing * viewport().scale();
    if (!isGrid || !tool_->snaps() || pitch < 10) {
        return;
    }
    const double rowHeight =
        snap.mode == Snap::SquareGrid ? pitch : pitch * std::numbers::sqrt3 / 2;
    const QPointF first =
        viewport().toScreen(nearestGridPoint(viewport().toWorld({-pitch, -pitch}), snap));
    const QColor colour = withAlpha(inks.text, 0.35);
    for (int row = 0; first.y() + row * rowHeight < height(); ++row) {
        const double left =
            first.x() + (snap.mode == Snap::HexagonalGrid ? row % 2 * pitch / 2 : 0);
        for (int column = 0; left + column * pitch < width(); ++column) {
            painter.fillRect(QRect(qRound(left + column * pitch) - 1,
                                   qRound(first.y() + row * rowHeight) - 1, 2, 2),
                             colour);
        }
    }
}

} // namespace atomarium
