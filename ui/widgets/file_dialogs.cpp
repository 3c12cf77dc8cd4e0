#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

#include <algorithm>
#include <memory>

namespace atomarium {
namespace {

QFileDialog* makeDialog(QWidget* parent, const QString& title, const QStringList& filters,
                        const PathUser& use) {
    auto* dialog = new QFileDialog(parent, title, QSettings().value("folder").toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(filters);
    QObject::connect(dialog, &QDialog::accepted, parent, [dialog, use] {
        const QString path = dialog->selectedFiles().value(0);
        QSettings().setValue("folder", QFileInfo(path).absolutePath());
        use(path);
    });
    return dialog;
}

} // namespace

void askForSavePath(QWidget* parent, const QString& title, const QString& suggestion,
                    const QList<FileType>& types,
                    const std::function<void(const QString& path, qsizetype type)>& use) {
    QStringList filters;
    for (const FileType& type : types) {
        filters.append(QString("%1 (*.%2)").arg(type.label, type.extension));
    }
    const auto chosen = std::make_shared<qsizetype>(0);
    QFileDialog* dialog = makeDialog(parent, title, filters, [=](const QString& path) {
        const QString extension = QFileInfo(path).suffix().toLower();
        const auto first = std::ranges::find(types, extension, &FileType::extension);
        const qsizetype byExtension = first == types.end() ? -1 : first - types.begin();
        use(path, types[*chosen].extension == extension ? *chosen : byExtension);
    });
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(types.first().extension);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog, [=](const QString& filter) {
        *chosen = std::max<qsizetype>(0, filters.indexOf(filter));
        dialog->setDefaultSuffix(types[*chosen].extension);
    });
    dialog->selectFile(suggestion);
    dialog->open();
}

void askForOpenPath(QWidget* parent, const QString& title, const QStringList& filters,
                    const PathUser& use) {
    QFileDialog* dialog = makeDialog(parent, title, filters, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

std::string localPath(const QString& path) {
    return QFile::encodeName(path).toStdString();
}

} // namespace atomarium
