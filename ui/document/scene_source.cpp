#include "ui/document/scene_source.h"

#include "engine/support/errors.h"

#include <QDir>
#include <QFile>

namespace atomarium {
namespace {

/// The files are named NN-name.json, and the number gives the order.
QFileInfoList exampleFiles() {
    return QDir(":/examples").entryInfoList(QDir::Files, QDir::Name);
}

std::string exampleName(const QFileInfo& file) {
    return file.baseName().section('-', 1).toStdString();
}

std::string readExample(std::string_view name) {
    std::vector<std::string> names;
    for (const QFileInfo& file : exampleFiles()) {
        if (names.emplace_back(exampleName(file)) == name) {
            return readResource(file.filePath());
        }
    }
    throw InputError(Text::tr("There is no such example. Did you mean example:{0}?"),
                     nearestWord(name, names));
}

} // namespace

const std::vector<Example>& examples() {
    static const std::vector<Example> all = [] {
        std::vector<Example> found;
        for (const QFileInfo& file : exampleFiles()) {
            // A draft has no fill applied yet, so listing a large example costs nothing.
            const Setup setup = jsonFormat().read(readResource(file.filePath())).scene.setup;
            found.push_back({exampleName(file), QString::fromStdString(setup.general.text("title")),
                             QString::fromStdString(setup.general.text("notes")), setup.law,
                             setup.general.flag("lesson")});
        }
        return found;
    }();
    return all;
}

std::string readSource(const std::string& source) {
    return source.starts_with(examplePrefix)
               ? readExample(std::string_view(source).substr(examplePrefix.size()))
               : readFile(source);
}

OpenedScene loadScene(const std::string& source, std::span<const std::string> overrides,
                      const Law* law) {
    try {
        return openOwnedScene(readSource(source), overrides, law,
                              std::filesystem::path(source).parent_path());
    } catch (const InputError& error) {
        throw InputError("{0}: {1}", source, error.what());
    } catch (const std::bad_alloc&) {
        throw InputError(Text::tr("{0}: There is not enough memory to open it."), source);
    }
}

std::string readResource(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : std::string();
}

} // namespace atomarium
