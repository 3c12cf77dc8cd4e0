#include "ui/view/scene_dock.h"

#include "ui/view/timeline_bar.h"
#include "ui/widgets/controls.h"

namespace atomarium {

SceneDock::SceneDock(Document& document, QWidget* parent)
    : QDockWidget(tr("Scene"), parent), document_(document), view_(new SceneView(document)),
      tools_(new ToolBox(*view_)), timeline_(new TimelineBar(document, *view_)) {
    setObjectName("scene-dock");
    setFeatures(DockWidgetFloatable);
    tools_->layout()->addWidget(iconButton(
        "float-scene", "float", tr("Float the scene in a window of its own, or dock it again"),
        [this] { setFloating(!isFloating()); }));
    // Docked, the tool options serve as its title. Afloat, it gets a real one to be moved by.
    auto* noTitle = new QWidget(this);
    setTitleBarWidget(noTitle);
    connect(
        this, &QDockWidget::topLevelChanged, this,
        [this, noTitle](bool floating) { setTitleBarWidget(floating ? nullptr : noTitle); },
        Qt::QueuedConnection);

    notes_->setObjectName("notes");
    offer_->setObjectName("offer");
    messages_->setObjectName("messages");
    guide_->setObjectName("guide");
    auto* overView = new QVBoxLayout(view_);
    overView->setSizeConstraint(QLayout::SetNoConstraint);
    overView->addWidget(offer_);
    overView->addWidget(messages_);
    overView->addStretch();

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addWidget(tools_);
    column->addWidget(view_, 1);
    column->addWidget(timeline_);
    column->addWidget(guide_);
    setWidget(content);
    setFocusProxy(view_);

    // It comes while the view paints, when no widget may change.
    connect(
        view_, &SceneView::painterNoticed, this,
        [this](const QString& notice) { messages_->announce(NoticeBar::Tone::Warning, notice); },
        Qt::QueuedConnection);
    connect(&document, &Document::sceneReplaced, this, [this] { showRemarks({}); });
    connect(&document, &Document::setupChanged, this, [this] {
        if (!notes_->isHidden()) {
            showNotes();
        }
    });
}

ShotLane& SceneDock::shots() const {
    return timeline_->shots();
}

void SceneDock::showNotes() {
    const QString notes = qt(document_.setup().general.text("notes"));
    notes_->announce(NoticeBar::Tone::Note, (remarks_ + '\n' + notes).trimmed());
}

void SceneDock::showRemarks(const QString& remarks) {
    remarks_ = remarks;
    showNotes();
}

void SceneDock::setBare(bool bare) {
    tools_->setHidden(bare);
    timeline_->setHidden(bare);
    guide_->setMaximumHeight(bare ? 0
                                  : QWIDGETSIZE_MAX); // Whether it is open is the guide's affair.
    emit bareChanged();
}

} // namespace atomarium
