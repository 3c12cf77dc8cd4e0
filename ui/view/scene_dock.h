#pragma once

#include "ui/view/tool_box.h"
#include "ui/widgets/notice_bar.h"

#include <QDockWidget>

namespace atomarium {

class ShotLane;
class TimelineBar;

/// The scene view with all that surrounds it: tool options, messages and the
/// timeline. It can float, onto a projector say, and cannot be closed.
class SceneDock : public QDockWidget {
    Q_OBJECT

public:
    explicit SceneDock(Document& document, QWidget* parent = nullptr);

    [[nodiscard]] SceneView& view() const { return *view_; }
    [[nodiscard]] ToolBox& tools() const { return *tools_; }
    [[nodiscard]] ShotLane& shots() const;
    /// Lies over the view, so that a message does not shift the picture.
    [[nodiscard]] NoticeBar& messages() const { return *messages_; }
    /// Apart from the messages, so that no message can replace it.
    [[nodiscard]] NoticeBar& offer() const { return *offer_; }
    /// Below the view, between the two things that the guide speaks of: the scene and the charts.
    [[nodiscard]] NoticeBar& guide() const { return *guide_; }
    /// The window gives them a panel.
    [[nodiscard]] NoticeBar& notes() const { return *notes_; }
    void showNotes();
    /// Adds what the reader of the scene's file had to say to the notes, where it hides no atoms.
    void showRemarks(const QString& remarks);
    /// Leaves nothing but the view and its messages.
    void setBare(bool bare);
    [[nodiscard]] bool isBare() const { return tools_->isHidden(); }

signals:
    void bareChanged();

private:
    Document& document_;
    SceneView* view_;
    ToolBox* tools_;
    TimelineBar* timeline_;
    NoticeBar* notes_ = new NoticeBar(this);
    NoticeBar* offer_ = new NoticeBar;
    NoticeBar* messages_ = new NoticeBar;
    NoticeBar* guide_ = new NoticeBar;
    QString remarks_;
};

} // namespace atomarium
