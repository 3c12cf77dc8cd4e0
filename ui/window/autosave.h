#pragma once

#include "ui/window/file_controller.h"

#include <QLockFile>
#include <QTimer>

namespace atomarium {

/// Keeps a copy of unsaved work in the user's data folder, and offers those that a crash has left
/// behind. Each window locks its own copy, so a copy without a live lock is an orphan.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Document& document, FileController& files, SceneDock& dock);
    /// A window that closes in good order has nothing to recover.
    ~Autosave() override;

    /// Offers the newest orphan, if there is one.
    void offerRecovery();

private:
    void tick();
    void write(const std::function<void()>& then);

    Document& document_;
    FileController& files_;
    SceneDock& dock_;
    /// The path of this window's files, without an extension.
    QString base_;
    QLockFile lock_;
    /// The lock on the orphan that is on offer, so that no other window offers it too.
    std::unique_ptr<QLockFile> offered_;
    QTimer timer_;
    std::optional<Version> written_;
    bool warned_ = false;
    std::optional<Background> background_{std::in_place};
};

} // namespace atomarium
