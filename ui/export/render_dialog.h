#pragma once

#include "ui/export/recording.h"
#include "ui/export/stretch_box.h"
#include "ui/widgets/job_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSpinBox>

namespace atomarium {

/// Renders a picture or a video of any size, from a copy of the scene.
class RenderDialog : public JobDialog {
    Q_OBJECT

public:
    /// `view` has the scene, with the view's size, camera, speed and trails. `name` is suggested
    /// for the file.
    RenderDialog(RenderPlan view, PictureData pictureData, QString name, QWidget* parent);

private:
    /// The choices of framing, of which the last needs shots.
    enum Framing : uint8_t { AsInView, WholeScene, ByShots };

    QWidget* makeForm();
    void chooseMedium();
    void chooseSize();
    /// Makes a replay as long as the experiment, and a film as long as its shots.
    void suggestLength();
    void refresh();
    [[nodiscard]] QImage firstPicture(RenderPlan plan);
    void start() override;
    void record(const RenderPlan& plan, const QString& path);
    void showPreview(const QImage& image);
    [[nodiscard]] Medium medium() const;
    [[nodiscard]] RenderPlan planned() const;
    /// To the end of the replay or to the last shot. 0 if there is neither.
    [[nodiscard]] int64_t naturalSteps() const;
    [[nodiscard]] int naturalSeconds() const;
    [[nodiscard]] QSize previewSize() const;

    RenderPlan view_;
    QString name_;
    PictureData pictureData_;
    /// For the first step of the experiment, once the preview has needed it.
    std::optional<PictureData> pictureDataAtStart_;
    QFormLayout* form_ = nullptr;
    QComboBox* medium_ = new QComboBox;
    StretchBox* stretch_ =
        new StretchBox(view_.scene, /*prefersWhole=*/!view_.scene.setup.shots.empty());
    QComboBox* preset_ = new QComboBox;
    QComboBox* framing_ = new QComboBox;
    QSpinBox* width_ = new QSpinBox;
    QSpinBox* height_ = new QSpinBox;
    QSpinBox* seconds_ = new QSpinBox;
    QSpinBox* rate_ = new QSpinBox;
    QSpinBox* every_ = new QSpinBox;
    QSpinBox* steps_ = new QSpinBox;
    QSpinBox* motionBlur_ = new QSpinBox;
    QCheckBox* edgeToEdge_ = new QCheckBox(tr("&Edge to edge"));
    QCheckBox* transparent_ = new QCheckBox(tr("&Transparent background"));
    QCheckBox* loop_ = new QCheckBox(tr("Loop seamlessl&y"));
    QLabel* preview_ = new QLabel;
};

} // namespace atomarium
