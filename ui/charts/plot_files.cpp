#include "ui/charts/plot_files.h"

#include "engine/formats/plumbing/files.h"
#include "engine/scene/sample.h"
#include "engine/support/text.h"
#include "ui/charts/plot_view.h"
#include "ui/render/picture.h"
#include "ui/widgets/file_dialogs.h"

#include <QBuffer>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSvgGenerator>

#include <map>

namespace atomarium {

namespace {

constexpr QSize figureSize(560, 380);

void paintFigures(QPaintDevice& device, const std::vector<Plot>& plots) {
    QPalette paper(Qt::white);
    paper.setColor(QPalette::WindowText, Qt::black);
    paper.setColor(QPalette::PlaceholderText, "#444444");
    paper.setColor(QPalette::Window, Qt::white);
    paper.setColor(QPalette::Base, Qt::white);
    QFont font;
    font.setPixelSize(14);
    QPainter painter(&device);
    painter.setRenderHint(QPainter::Antialiasing);
    QRect place({}, figureSize);
    for (const Plot& plot : plots) {
        const QRect inside = place.adjusted(8, 8, -12, -8);
        PlotView view;
        view.setPalette(paper);
        view.setFont(font);
        view.drawCurvesInOnePiece();
        view.resize(inside.size());
        view.setPlot(plot);
        painter.fillRect(place, Qt::white);
        view.render(&painter, inside, view.rect());
        place.translate(figureSize.width(), 0);
    }
}

/// A leading apostrophe keeps a spreadsheet from taking a name for a formula.
std::string textCell(QString text) {
    const bool looksLikeFormula = !text.isEmpty() && QString("=+-@\t\r").contains(text.front());
    return (QString(looksLikeFormula ? "\"'" : "\"") + text.replace('"', "\"\"") + '"')
        .toStdString();
}

std::string numberCell(double value) {
    return isDefined(value) ? fmt::format("{:.10g}", value) : "";
}

void writePoints(const std::vector<Plot>& plots, Sink& sink) {
    for (const Plot& plot : plots) {
        sink.write(fmt::format("{}series,{},{},error\n", &plot == plots.data() ? "" : "\n",
                               textCell(plot.xLabel), textCell(plot.yLabel)));
        for (const Plot::Series& series : plot.series) {
            for (const Plot::Point& point : series.points) {
                sink.write(fmt::format("{},{},{},{}\n", textCell(series.name), numberCell(point.x),
                                       numberCell(point.y),
                                       point.error > 0 ? numberCell(point.error) : ""));
            }
        }
    }
}

/// Whether x runs forward along each curve, as in a course or a distribution, and nothing else
/// belongs to a point.
bool hasOneValueForEachX(const Plot& plot) {
    return !plot.xIsMeasured && std::ranges::none_of(plot.series, [](const Plot::Series& series) {
        return std::ranges::any_of(series.points,
                                   [](const Plot::Point& point) { return point.error > 0; });
    });
}

QString columnName(const Plot& plot, const Plot::Series& series) {
    if (series.name.isEmpty()) {
        return plot.yLabel;
    }
    const QString name = plot.title.isEmpty() ? series.name : plot.title + ": " + series.name;
    return plot.unit.isEmpty() ? name : QString("%1 (%2)").arg(name, plot.unit);
}

void writeColumns(const Plot& plot, Sink& sink) {
    const bool timed = !plot.timeLabel.isEmpty();
    std::string header = textCell(plot.xLabel) + (timed ? "," + textCell(plot.timeLabel) : "");
    std::map<double, std::vector<double>> rows;
    for (size_t i = 0; i < plot.series.size(); ++i) {
        header += "," + textCell(columnName(plot, plot.series[i]));
        for (const Plot::Point& point : plot.series[i].points) {
            // A kept curve's x has been through reduced units, and may be off by a bit.
            if (const auto x = parseNumber(numberCell(point.x))) {
                rows.try_emplace(*x, plot.series.size(), undefined).first->second[i] = point.y;
            }
        }
    }
    sink.write(header + "\n");
    for (const auto& [x, values] : rows) {
        std::string row = numberCell(x) + (timed ? "," + numberCell(x * plot.timePerStep) : "");
        for (const double value : values) {
            row += "," + numberCell(value);
        }
        sink.write(row + "\n");
    }
}

} // namespace

QStringList tablePaths(const std::vector<Plot>& plots, const QString& path) {
    if (plots.size() == 1) {
        return {path};
    }
    static const QRegularExpression unit(R"( \([^()]*\))");
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    constexpr qsizetype longestName = 40;
    const QFileInfo file(path);
    QStringList paths;
    for (const Plot& plot : plots) {
        QStringList words =
            plot.yLabel.toLower().remove(unit).left(longestName).split(gaps, Qt::SkipEmptyParts);
        words = QStringList{file.completeBaseName(), QString::number(paths.size() + 1)} + words;
        paths += file.path() + '/' + words.join('-') + ".csv";
    }
    return paths;
}

void saveTidyTable(const Plot& plot, const QString& path) {
    OutputFile file(localPath(path));
    hasOneValueForEachX(plot) ? writeColumns(plot, file) : writePoints({plot}, file);
    file.commit();
}

void savePlots(const std::vector<Plot>& plots, const QString& path) {
    OutputFile file(localPath(path));
    const QSize size(figureSize.width() * std::max(1, static_cast<int>(plots.size())),
                     figureSize.height());
    if (path.endsWith(".png", Qt::CaseInsensitive)) {
        constexpr int sharpness = 3;
        QImage image(size * sharpness, QImage::Format_RGB32);
        image.setDevicePixelRatio(sharpness);
        image.fill(Qt::white);
        paintFigures(image, plots);
        writePng(image, file);
        return;
    }
    if (path.endsWith(".svg", Qt::CaseInsensitive)) {
        QBuffer buffer;
        QSvgGenerator generator;
        generator.setOutputDevice(&buffer);
        generator.setSize(size);
        generator.setViewBox(QRect({}, size));
        generator.setTitle("Atomarium");
        generator.setDescription({});
        paintFigures(generator, plots);
        file.write(buffer.data().toStdString());
    } else {
        writePoints(plots, file);
    }
    file.commit();
}

} // namespace atomarium
