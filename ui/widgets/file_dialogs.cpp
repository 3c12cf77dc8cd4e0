#include "ui/widgets/file_dialogs.h"

#include <QFileDialog>
#include <QSettings>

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
                    const QList<FileType>& types, const PathUser& use) {
    QStringList filters;
    for (const FileType& type : types) {
        filters.append(QString("%1 (*.%2)").arg(type.label, type.extension));
    }
    QFileDialog* dialog = makeDialog(parent, title, filters, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(types.first().extension);
    QObject::connect(dialog, &QFileDialog::filterSelected, dialog,
                     [dialog, filters, types](const QString& filter) {
                         dialog->setDefaultSuffix(types.value(filters.indexOf(filter)).extension);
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
