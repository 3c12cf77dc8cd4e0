#include "ui/export/trajectory_dialog.h"

#include "engine/experiments/replay.h"
#include "engine/formats/trajectories/trajectory_writer.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include "engine/formats/trajectories/extra_columns.h"
#include <QElapsedTimer>
#include <QFormLayout>

namespace atomarium {

TrajectoryDialog::TrajectoryDialog(Scene scene, Hardware hardware, int64_t steps, QString name,
                                   QWidget* parent)
    : JobDialog(tr("Export a Trajectory"), parent), scene_(std::move(scene)), hardware_(hardware),
      name_(std::move(name)) {
    auto* plan = new QWidget;
    auto* form = new QFormLayout(plan);
    form->addRow(tr("Sh&ows"), stretch_);
    form->setRowVisible(stretch_, stretch_->hasChoice());
    const auto addCount = [&](QSpinBox* box, const char* id, const QString& label) {
        box->setObjectName(id);
        box->setRange(1, INT_MAX);
        form->addRow(label, box);
        connect(box, &QSpinBox::valueChanged, this, &TrajectoryDialog::describe);
    };
    addCount(steps_, "steps", tr("S&teps"));
    addCount(every_, "every", tr("Steps &between frames"));
    const auto suggest = [this, steps] {
        const int64_t count = stretch_->replayFrom() ? stretch_->watchedSteps() : steps;
        steps_->setValue(static_cast<int>(std::min<int64_t>(count, INT_MAX)));
        every_->setValue(static_cast<int>(std::min<int64_t>(100, count / 100)));
        describe();
    };
    connect(stretch_, &QComboBox::currentIndexChanged, this, suggest);
    extras_->setObjectName("extras");
    extras_->setText(tr("With each atom's energy and &group"));
    extras_->setToolTip(plainTip(tr("Two more columns, in extended XYZ and in a LAMMPS dump.")));
    form->addRow(extras_);
    arrange(plan, nullptr, tr("&Export…"));
    setMinimumWidth(28 * fontMetrics().height());
    suggest();
}

void TrajectoryDialog::describe() {
    const int64_t first = stretch_->replayFrom().value_or(scene_.state.step);
    showStatus(tr("%1 frames, from step %2 to step %3. The open scene stays where it is.")
                   .arg(countText(framesOfRun(steps_->value(), every_->value())), countText(first),
                        countText(first + steps_->value())));
}

void TrajectoryDialog::start() {
    const QList<const Format*> formats{&xyzFormat(), &lammpsDumpFormat(), &shayStreamFormat()};
    QList<FileType> types;
    for (const Format* format : formats) {
        types.append({qt(format->label), qt(format->extension).mid(1)});
    }
    askForSavePath(this, tr("Export To"), name_, types,
                   [this, formats](const QString& path, qsizetype type) {
                       if (type < 0) {
                           showStatus(tr("The name must end in .xyz, .dump or .stream."), true);
                       } else {
                           record(path, *formats[type]);
                       }
                   });
}

void TrajectoryDialog::record(const QString& path, const Format& format) {
    run([this, path, &format, scene = scene_, steps = int64_t{steps_->value()},
         every = every_->value(), from = stretch_->replayFrom(), hardware = hardware_,
         columns = extras_->isChecked() ? extraColumnNames() : std::vector<std::string>()](
            const std::stop_token& stop) -> Background::Then {
        OutputFile file(localPath(path));
        Replay replay = from ? Replay(*scene.experiment, *from, scene.setup,
                                      {.hardware = hardware, .onRecordedDevices = true})
                             : Replay(scene, hardware);
        while (replay.step() < from.value_or(0) && !stop.stop_requested()) {
            replay.advance(1);
        }
        const auto present = [&] {
            return Scene{replay.simulation().setup(), replay.simulation().state()};
        };
        TrajectoryWriter writer(file, format, present(), framesOfRun(steps, every), columns);
        writer.add(present());
        QElapsedTimer sinceShown;
        sinceShown.start();
        for (int64_t done = 1; done <= steps; ++done) {
            if (stop.stop_requested()) {
                return [this] { showStatus(tr("Stopped. Nothing was written.")); };
            }
            replay.advance(1);
            if (done % every == 0 || done == steps) {
                writer.add(present());
            }
            if (sinceShown.hasExpired(200)) {
                sinceShown.start();
                post([this, done, steps] { showSteps(done, steps); });
            }
        }
        file.commit();
        Remarks remarks = writer.remarks();
        std::ranges::copy(replay.remarks(), std::back_inserter(remarks));
        return [this, path, remarks] { showWritten(path, remarks); };
    });
}

} // namespace atomarium
