#include "ui/window/file_controller.h"

#include "engine/editing/chart_edits.h"
#include "engine/support/errors.h"
#include "ui/document/scene_source.h"
#include "ui/gallery/catalogue.h"
#include "ui/render/picture.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/number_field.h"
#include "ui/window/new_scene_dialog.h"

#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace atomarium {
namespace {

constexpr qsizetype mostRecentFiles = 10;

void rememberRecent(const QString& path) {
    QStringList recent = QSettings().value("recent").toStringList();
    recent.removeAll(path);
    recent.prepend(path);
    QSettings().setValue("recent", recent.mid(0, mostRecentFiles));
}

const Format& nativeFormatFor(const QString& path) {
    return path.endsWith(".json", Qt::CaseInsensitive) ? jsonFormat() : atomsFormat();
}

FileType typeOf(const Format& format) {
    return {qt(format.label), format.extension.empty() ? "txt" : qt(format.extension).mid(1)};
}

/// Other programs' files have no say in the charts, and Atomarium's own have.
OpenedScene withUsefulCharts(OpenedScene opened) {
    if (!opened.format->native) {
        addLivingCharts(opened.scene);
    }
    return opened;
}

} // namespace

FileController::FileController(Document& document, SceneDock& dock, QWidget* window)
    : document_(document), dock_(dock), window_(window) {
    connect(&document, &Document::frameChanged, this, &FileController::changed);
}

QString FileController::displayName() const {
    if (!path_.isEmpty() || !importName_.isEmpty()) {
        return path_.isEmpty() ? importName_ : QFileInfo(path_).fileName();
    }
    const QString title = qt(document_.setup().general.text("title"));
    return title.isEmpty() ? tr("Untitled") : title;
}

bool FileController::holdsUnsavedWork() const {
    return isModified() && (!path_.isEmpty() || document_.frame().edited || !savedVersion_);
}

void FileController::confirmDiscard(const Then& proceed) {
    commitTyping(window_);
    // Edits may still be on their way to the engine, and a save on its way to the disk.
    document_.afterCommands([this, proceed](Version) {
        Then ask = [this, proceed] {
            if (!holdsUnsavedWork()) {
                proceed();
                return;
            }
            auto* question = new QMessageBox(
                QMessageBox::Warning, tr("Unsaved Changes"),
                tr("Save the changes to \"%1\"?").arg(displayName()),
                QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, window_);
            question->setAttribute(Qt::WA_DeleteOnClose);
            question->setTextFormat(Qt::PlainText);
            question->setDefaultButton(QMessageBox::Save);
            connect(
                question, &QDialog::finished, this,
                [this, proceed](int answer) {
                    if (answer == QMessageBox::Save) {
                        save(proceed);
                    } else if (answer == QMessageBox::Discard) {
                        proceed();
                    }
                },
                Qt::QueuedConnection);
            question->open();
        };
        whenIdle(ask);
    });
}

void FileController::whenIdle(const Then& then) {
    if (isBusy()) {
        // A job that ends may start another, as the look at the disk before a save does.
        background_.start([this, then]() -> Then { return [this, then] { whenIdle(then); }; }, {});
    } else {
        then();
    }
}

void FileController::newScene(const Law& law) {
    confirmDiscard([this, &law] {
        Scene scene{startingSetup(law)};
        addLivingCharts(scene);
        replaceScene(scene, document_.frame().version.revision, [this] { adopt({}, nullptr); });
    });
}

void FileController::open(const QString& source, const Then& then) {
    confirmDiscard([this, source, then] {
        load(source, [this, source, then](const OpenedScene& opened) {
            const bool isFile = !localPath(source).starts_with(examplePrefix);
            const QFileInfo file(source);
            adopt(isFile && opened.format->native ? file.absoluteFilePath() : QString(),
                  opened.format);
            if (isFile) {
                importName_ = opened.format->native ? QString() : file.fileName();
                rememberRecent(file.absoluteFilePath());
            }
            dock_.showRemarks(qt(joined(opened.remarks, "\n")));
            if (then) {
                then();
            }
        });
    });
}

void FileController::openUnsaved(const OpenedScene& opened, const QString& name, const Then& then) {
    confirmDiscard([=, this] {
        replaceScene(opened.scene, document_.frame().version.revision, [=, this] {
            adopt({}, nullptr);
            importName_ = name;
            dock_.showRemarks(qt(joined(opened.remarks, "\n")));
            if (then) {
                then();
            }
        });
    });
}

void FileController::openText(const std::string& text) {
    background_.start(
        [this, text]() -> Then {
            return [this, opened = withUsefulCharts(openScene(text))] {
                const bool hasTitle = !opened.scene.setup.general.text("title").empty();
                openUnsaved(opened, hasTitle ? QString() : tr("Pasted"));
            };
        },
        [this](const QString& message) {
            fail(tr("Cannot open the pasted text. %1").arg(message));
        });
}

void FileController::recover(const QString& autosave, const QString& original, const Then& then) {
    confirmDiscard([=, this] {
        background_.start(
            [=, this]() -> Then {
                // A file that is newer than the recovered work holds something that the work lacks.
                if (const KnownFiles::Stamp stamp = KnownFiles::stampOf(original);
                    stamp.modified <= KnownFiles::stampOf(autosave).modified) {
                    known_.remember(original, stamp);
                }
                return [] {};
            },
            {});
        load(autosave, [=, this](const OpenedScene&) {
            adopt(original, &nativeFormatFor(original));
            savedVersion_.reset();
            then();
        });
    });
}

void FileController::save(const Then& then) {
    commitTyping(window_);
    // The path is read when the scene arrives, since another scene may be on its way in.
    withSavedForm([this, then](const Scene& scene, Version version) {
        path_.isEmpty() ? askToSave(then) : saveAgain(scene, version, then);
    });
}

void FileController::askToOpen() {
    // Many files of other programs have no fixed ending, so all are shown at first.
    QStringList filters{tr("All files (*)")};
    for (const Format* format : allFormats()) {
        const QString other =
            format->otherExtension.empty() ? QString() : " *" + qt(format->otherExtension);
        filters.append(
            QString("%1 (*.%2%3)").arg(qt(format->label), typeOf(*format).extension, other));
    }
    askForOpenPath(window_, tr("Open Scene"), filters, [this](const QString& path) { open(path); });
}

void FileController::askToSave(const Then& then) {
    const QString name = importName_.isEmpty() ? displayName().replace('/', '-').remove('.')
                                               : QFileInfo(importName_).completeBaseName();
    askForSavePath(window_, tr("Save Scene"), path_.isEmpty() ? name : path_,
                   {typeOf(atomsFormat()), typeOf(jsonFormat())},
                   [this, then](const QString& path, qsizetype) {
                       withSavedForm([=, this](const Scene& scene, Version version) {
                           saveTo(scene, version, path, nativeFormatFor(path), then, generation_);
                       });
                   });
}

void FileController::askToExport() {
    QList<FileType> types{{tr("Picture of the view"), "png"}};
    QList<const Format*> formats{nullptr};
    for (const Format* format : allFormats()) {
        if (!format->native && format->write) {
            types.append(typeOf(*format));
            formats.append(format);
        }
    }
    askForSavePath(window_, tr("Export"), QFileInfo(displayName()).completeBaseName(), types,
                   [this, formats](const QString& path, qsizetype type) {
                       if (type < 0) {
                           fail(tr("Nothing was exported: the ending \".%1\" stands for no format.")
                                    .arg(QFileInfo(path).suffix()));
                       } else if (const Format* format = formats[type]) {
                           withSavedForm([=, this](const Scene& scene, Version) {
                               write(scene, path, *format, [] {});
                           });
                       } else {
                           exportPicture(path);
                       }
                   });
}

void FileController::exportPicture(const QString& path) {
    background_.start(
        [path, picture = dock_.view().picture()]() -> Then {
            OutputFile file(localPath(path));
            writePng(picture, file);
            return [] {};
        },
        [this](const QString& message) { fail(message); });
}

void FileController::listRecentFiles(QMenu* menu) {
    menu->clear();
    for (const QString& path : QSettings().value("recent").toStringList()) {
        menu->addAction(plainMenuText(QFileInfo(path).fileName()), this,
                        [this, path] { open(path); })
            ->setStatusTip(path);
    }
    if (menu->isEmpty()) {
        menu->addAction(tr("No Recent Files"))->setEnabled(false);
    }
}

void FileController::withSavedForm(const std::function<void(const Scene&, Version)>& use) {
    document_.withScene([this, use](Scene scene, Version version) {
        scene.camera = dock_.view().viewport().camera;
        scene.followed = scene.camera->follows ? dock_.view().followed() : AtomIds();
        use(scene, version);
    });
}

void FileController::load(const QString& source,
                          const std::function<void(const OpenedScene&)>& shown, const Law* law) {
    emit busy(tr("Opening %1…").arg(QFileInfo(source).fileName()));
    background_.start(
        [this, source, shown, law, revision = document_.frame().version.revision]() -> Then {
            const KnownFiles::Stamp stamp = KnownFiles::stampOf(source);
            OpenedScene opened = withUsefulCharts(loadScene(localPath(source), {}, law));
            known_.remember(source, stamp);
            if (localPath(source).starts_with(examplePrefix)) {
                translateExample(opened.scene.setup);
            }
            return [this, source, shown, revision, opened = std::move(opened)] {
                emit busy({});
                if (opened.lawAssumed) {
                    auto* dialog = new NewSceneDialog(*opened.scene.setup.law, window_);
                    dialog->askAboutFile(QFileInfo(source).fileName());
                    connect(
                        dialog, &NewSceneDialog::chosen, this,
                        [this, source, shown](const Law* chosen) { load(source, shown, chosen); });
                    dialog->open();
                    return;
                }
                replaceScene(opened.scene, revision, [shown, opened] { shown(opened); });
            };
        },
        [this](const QString& message) { fail(tr("Cannot open %1").arg(message)); });
}

void FileController::replaceScene(const Scene& scene, uint64_t revision, const Then& shown) {
    const Then replace = [=, this] {
        document_.replaceScene(scene, [this, shown] {
            ++generation_;
            shown();
            emit changed();
        });
    };
    document_.afterCommands(
        [=, this](Version now) { now.revision == revision ? replace() : confirmDiscard(replace); });
}

void FileController::write(const Scene& scene, const QString& path, const Format& format,
                           const Then& written) {
    emit busy(tr("Saving %1…").arg(QFileInfo(path).fileName()));
    background_.start(
        [=, this, &format]() -> Then {
            const Remarks remarks = saveScene(scene, localPath(path), format);
            known_.remember(path, KnownFiles::stampOf(path));
            return [=, this] {
                emit busy({});
                written();
                if (!remarks.empty()) {
                    dock_.messages().announce(NoticeBar::Tone::Note, qt(joined(remarks, "\n")));
                }
            };
        },
        [this](const QString& message) { fail(message); });
}

void FileController::saveTo(const Scene& scene, Version version, const QString& path,
                            const Format& format, const Then& then, int generation) {
    write(scene, path, format, [=, this, &format] {
        if (generation == generation_) {
            adopt(path, &format);
            savedVersion_ = version;
        }
        rememberRecent(path);
        emit changed();
        if (then) {
            then();
        }
    });
}

void FileController::saveAgain(const Scene& scene, Version version, const Then& then) {
    Then overwrite = [=, this, path = path_, format = format_, generation = generation_] {
        saveTo(scene, version, path, *format, then, generation);
    };
    background_.start(
        [=, this, path = path_]() -> Then {
            if (known_.hasChanged(path)) {
                return [=, this] { askAboutChangedFile(overwrite, then); };
            }
            return overwrite;
        },
        {});
}

void FileController::askAboutChangedFile(const Then& overwrite, const Then& then) {
    auto* question = new QMessageBox(
        QMessageBox::Warning, tr("File Changed"),
        tr("\"%1\" has changed on the disk since it was opened or saved here. Overwriting it "
           "loses those changes.")
            .arg(displayName()),
        QMessageBox::Cancel, window_);
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setTextFormat(Qt::PlainText);
    QPushButton* saveAs = question->addButton(tr("Save &As…"), QMessageBox::AcceptRole);
    QPushButton* replace = question->addButton(tr("&Overwrite"), QMessageBox::DestructiveRole);
    replace->setObjectName("overwrite");
    question->setDefaultButton(saveAs);
    connect(
        saveAs, &QPushButton::clicked, this, [this, then] { askToSave(then); },
        Qt::QueuedConnection);
    connect(replace, &QPushButton::clicked, this, overwrite, Qt::QueuedConnection);
    question->open();
}

void FileController::adopt(const QString& path, const Format* format) {
    path_ = path;
    format_ = format;
    importName_.clear();
    savedVersion_ = document_.frame().version;
    dock_.messages().hide();
}

void FileController::fail(const QString& message) {
    emit busy({});
    dock_.messages().announce(NoticeBar::Tone::Failure, message);
}

} // namespace atomarium
