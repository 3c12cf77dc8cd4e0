#pragma once

#include <QWidget>

#include <functional>

namespace atomarium {

struct FileType {
    QString label;
    /// Without the dot.
    QString extension;
};

using PathUser = std::function<void(const QString& path)>;

// Both dialogs return at once, start in the folder that was last used, and call back unless they
// are cancelled.

/// A name without an extension gets that of the chosen type. The type passed on is the chosen one
/// if the extension agrees, else the first that has the extension, or −1.
void askForSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const QList<FileType>& types,
                    const std::function<void(const QString& path, qsizetype type)>& use);
void askForOpenPath(QWidget* parent, const QString& title, const QStringList& filters,
                    const PathUser& use);

/// A path as the engine takes it.
std::string localPath(const QString& path);

} // namespace atomarium
