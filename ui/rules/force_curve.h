#pragma once

#include "engine/measure/force_probe.h"
#include "ui/document/document.h"

#include <QWidget>

namespace atomarium {

/// The law's force against distance for a pair of species, with the reverse pair faintly behind.
class ForceCurve : public QWidget {
    Q_OBJECT

public:
    explicit ForceCurve(Document& document, QWidget* parent = nullptr);

    void showPair(int moved, int seen);

protected:
    /// What the plot spans: distances up to `longest`, and forces up to `top` either way.
    struct Extent {
        double longest = 1;
        double top = 1;
    };

    static constexpr size_t pointCount = 240;

    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

    /// Calls `trace` with the rules to draw.
    virtual void probe();
    /// Without a `top`, the curve sets it.
    void trace(const Setup& setup, double longest, std::optional<double> top = {});
    [[nodiscard]] virtual QString caption() const;

    /// In the scene's units.
    [[nodiscard]] QString textOf(double value, Dimension dimension) const;
    [[nodiscard]] Document& document() const { return document_; }
    [[nodiscard]] size_t moved() const {
        return std::min(moved_, document_.setup().species.size() - 1);
    }
    [[nodiscard]] size_t seen() const {
        return std::min(seen_, document_.setup().species.size() - 1);
    }
    [[nodiscard]] Extent extent() const { return extent_; }
    [[nodiscard]] const std::vector<CurvePoint>& curve() const { return curve_; }
    /// The point of the curve that the mouse is over.
    [[nodiscard]] std::optional<size_t> pointed() const { return pointed_; }
    [[nodiscard]] QPointF place(CurvePoint point) const;
    [[nodiscard]] CurvePoint pointAt(QPointF place) const;

private:
    [[nodiscard]] QRectF plot() const;
    [[nodiscard]] QPolygonF lineOf(const std::vector<CurvePoint>& curve) const;
    /// Where the force turns from a push into a pull.
    [[nodiscard]] std::optional<double> restDistance() const;

    Document& document_;
    size_t moved_ = 0;
    size_t seen_ = 0;
    Extent extent_;
    std::vector<CurvePoint> curve_;
    std::vector<CurvePoint> reverse_;
    std::optional<size_t> pointed_;
};

} // namespace atomarium
