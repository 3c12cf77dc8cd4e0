#include "ui/window/file_controller.h"

#include "engine/support/errors.h"
#include "ui/document/scene_source.h"
#include "ui/render/picture.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/file_dialogs.h"

#include <QFileInfo>
#include <QMessageBox>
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
    // Edits may still be on their way to the engine, and a save on its way to the disk.
    document_.withScene([this, proceed](const Scene&, Version) {
        const Then ask = [this, proceed] {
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
        isBusy() ? background_.start([ask] { return ask; }, {}) : ask();
    });
}

void FileController::newScene(const Law& law) {
    confirmDiscard([this, &law] {
        document_.replaceScene({startingSetup(law)}, [this] { adopt({}, nullptr); });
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
            remark(opened.remarks);
            if (then) {
                then();
            }
        });
    });
}

void FileController::recover(const QString& autosave, const QString& original, const Then& then) {
    confirmDiscard([=, this] {
        load(autosave, [=, this](const OpenedScene&) {
            adopt(original, &nativeFormatFor(original));
            savedVersion_.reset();
            then();
        });
    });
}

void FileController::save(const Then& then) {
    path_.isEmpty() ? askToSave(then) : saveTo(path_, *format_, then);
}

void FileController::askToOpen() {
    askForOpenPath(window_, tr("Open Scene"),
                   {tr("Scenes (*.atoms *.json *.txt)"), tr("All files (*)")},
                   [this](const QString& path) { open(path); });
}

void FileController::askToSave(const Then& then) {
    const QString name = importName_.isEmpty() ? displayName().replace('/', '-').remove('.')
                                               : QFileInfo(importName_).completeBaseName();
    askForSavePath(
        window_, tr("Save Scene"), path_.isEmpty() ? name : path_,
        {typeOf(atomsFormat()), typeOf(jsonFormat())},
        [this, then](const QString& path) { saveTo(path, nativeFormatFor(path), then); });
}

void FileController::askToExport() {
    QList<FileType> types{{tr("Picture of the view"), "png"}};
    for (const Format* format : allFormats()) {
        if (!format->native) {
            types.append(typeOf(*format));
        }
    }
    askForSavePath(window_, tr("Export"), QFileInfo(displayName()).completeBaseName(), types,
                   [this](const QString& path) {
                       const QString extension = QFileInfo(path).suffix().toLower();
                       const auto format =
                           std::ranges::find(allFormats(), extension, [](const Format* one) {
                               return typeOf(*one).extension;
                           });
                       if (format != allFormats().end()) {
                           write(path, **format, [](Version) {});
                       } else if (extension == "png") {
                           background_.start(
                               [path, picture = dock_.view().picture()]() -> Then {
                                   OutputFile file(localPath(path));
                                   writePng(picture, file);
                                   return [] {};
                               },
                               [this](const QString& message) { fail(message); });
                       } else {
                           fail(tr("Nothing was exported: the ending \".%1\" stands for no format.")
                                    .arg(extension));
                       }
                   });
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
        use(scene, version);
    });
}

void FileController::load(const QString& source,
                          const std::function<void(const OpenedScene&)>& shown) {
    emit busy(tr("Opening %1…").arg(QFileInfo(source).fileName()));
    background_.start(
        [this, source, shown]() -> Then {
            return [this, shown, opened = loadScene(localPath(source))] {
                document_.replaceScene(opened.scene, [this, shown, opened] {
                    shown(opened);
                    emit busy({});
                    emit changed();
                });
            };
        },
        [this](const QString& message) { fail(tr("Cannot open %1").arg(message)); });
}

void FileController::write(const QString& path, const Format& format,
                           const std::function<void(Version)>& written) {
    emit busy(tr("Saving %1…").arg(QFileInfo(path).fileName()));
    withSavedForm([=, this, &format](const Scene& scene, Version version) {
        background_.start(
            [=, this, &format]() -> Then {
                return [=, this, remarks = saveScene(scene, localPath(path), format)] {
                    emit busy({});
                    remark(remarks);
                    written(version);
                };
            },
            [this](const QString& message) { fail(message); });
    });
}

void FileController::saveTo(const QString& path, const Format& format, const Then& then) {
    write(path, format, [=, this, &format](Version version) {
        adopt(path, &format);
        savedVersion_ = version;
        rememberRecent(path);
        emit changed();
        if (then) {
            then();
        }
    });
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

void FileController::remark(const Remarks& remarks) {
    if (!remarks.empty()) {
        QStringList lines;
        std::ranges::transform(remarks, std::back_inserter(lines), qt);
        dock_.messages().announce(NoticeBar::Tone::Note, lines.join('\n'));
    }
}

} // namespace atomarium
