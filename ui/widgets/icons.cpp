#include "ui/widgets/icons.h"

#include <QFile>
#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace atomarium {
namespace {

class ThemedIconEngine final : public QIconEngine {
public:
    explicit ThemedIconEngine(QString name) : name_(std::move(name)) {}

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode,
               QIcon::State state) override {
        painter->drawPixmap(
            rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QString colour = QGuiApplication::palette().color(group, QPalette::WindowText).name();
        const QString key = name_ + colour + QString::number(size.width());
        QPixmap pixmap;
        if (QFile file(":/icons/" + name_ + ".svg");
            !QPixmapCache::find(key, &pixmap) && file.open(QIODevice::ReadOnly)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1()))
                .render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new ThemedIconEngine(name_); }

private:
    QString name_;
};

} // namespace

QIcon themedIcon(const QString& name) {
    return name.isEmpty() ? QIcon() : QIcon(new ThemedIconEngine(name));
}

} // namespace atomarium
