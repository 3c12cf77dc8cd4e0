#include "ui/window/autosave.h"

#include "ui/widgets/file_dialogs.h"

#include <QDateTime>
#include <QDir>
#include <QElapsedTimer>
#include <QSettings>
#include <QStandardPaths>
#include <QUuid>

namespace atomarium {
namespace {

/// A large scene is saved less often, so that saving takes at most this share of the time.
constexpr int timePerSave = 20;

int shortestInterval() {
    return std::max(10, QSettings().value("autosave_milliseconds", 5000).toInt());
}

QDir recoveryFolder() {
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/recovery"};
}

void removeCopy(const QString& base) {
    QFile::remove(base + ".atoms");
    QFile::remove(base + ".ini");
}

} // namespace

Autosave::Autosave(Document& document, FileController& files, SceneDock& dock)
    : document_(document), files_(files), dock_(dock),
      base_(recoveryFolder().filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(base_ + ".lock") {
    recoveryFolder().mkpath(".");
    lock_.tryLock(0);
    timer_.start(shortestInterval());
    connect(&timer_, &QTimer::timeout, this, &Autosave::tick);
    connect(&document, &Document::sceneReplaced, this, [this] {
        if (written_) {
            written_ = Version{.step = -1}; // Versions start again with each scene.
        }
    });
}

Autosave::~Autosave() {
    background_.reset();
    removeCopy(base_);
}

void Autosave::offerRecovery() {
    offered_.reset();
    for (const QFileInfo& copy :
         recoveryFolder().entryInfoList({"*.atoms"}, QDir::Files, QDir::Time)) {
        const QString base = recoveryFolder().filePath(copy.completeBaseName());
        auto lock = std::make_unique<QLockFile>(base + ".lock");
        lock->setStaleLockTime(0); // Only a dead owner makes a lock stale, and never its age.
        if (!lock->tryLock(0)) {
            continue;
        }
        offered_ = std::move(lock);
        const QSettings about(base + ".ini", QSettings::IniFormat);
        const auto drop = [this, base] {
            removeCopy(base);
            offerRecovery();
        };
        // The orphan goes only once this window has a copy of its own.
        const auto recover = [this, base, drop, original = about.value("path").toString()] {
            files_.recover(base + ".atoms", original, [this, drop] { write(drop); });
        };
        dock_.offer().announce(
            NoticeBar::Tone::Warning,
            tr("Atomarium stopped unexpectedly. Unsaved work on \"%1\" was kept, from %2.")
                .arg(about.value("name").toString(),
                     QLocale().toString(copy.lastModified(), QLocale::ShortFormat)),
            {{"recover", tr("Recover"), recover}, {"discard-recovery", tr("Discard"), drop}});
        return;
    }
}

void Autosave::tick() {
    if (background_->isBusy()) {
        return;
    }
    if (files_.holdsUnsavedWork()) {
        if (document_.frame().version != written_) {
            write([] {});
        }
    } else if (std::exchange(written_, std::nullopt)) {
        removeCopy(base_);
    }
}

void Autosave::write(const std::function<void()>& then) {
    timer_.stop();
    files_.withSavedForm([this, then](const Scene& scene, Version version) {
        written_ = version;
        background_->start(
            [this, then, scene, base = base_, path = files_.path(),
             name = files_.displayName()]() -> Background::Then {
                QElapsedTimer clock;
                clock.start();
                QSettings about(base + ".ini", QSettings::IniFormat);
                about.setValue("path", path);
                about.setValue("name", name);
                about.sync();
                saveScene(scene, localPath(base + ".atoms"), atomsFormat());
                return [this, then, took = static_cast<int>(clock.elapsed())] {
                    warned_ = false;
                    timer_.start(std::max(shortestInterval(), timePerSave * took));
                    then();
                };
            },
            [this](const QString& message) {
                written_ = Version{.step = -1};
                timer_.start(shortestInterval());
                if (!std::exchange(warned_, true)) {
                    dock_.messages().announce(
                        NoticeBar::Tone::Warning,
                        tr("Autosave failed, so save your work soon. %1").arg(message));
                }
            });
    });
}

} // namespace atomarium
