#include "ui/window/theme.h"

#include "ui/render/inks.h"
#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"

#include <QApplication>
#include <QPainter>
#include <QProxyStyle>
#include <QSettings>
#include <QStyleOption>
#include <QToolTip>

namespace atomarium {
namespace {

/// Fusion, with flatter chrome.
class FlatStyle final : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returned) const override {
        switch (hint) {
        case SH_Slider_AbsoluteSetButtons:
            return Qt::LeftButton;
        case SH_ComboBox_Popup: // As a menu, a long list would be as tall as the screen.
        case SH_DialogButtonBox_ButtonsHaveIcons:
        case SH_EtchDisabledText:
            return 0;
        default:
            return QProxyStyle::styleHint(hint, option, widget, returned);
        }
    }

    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override {
        switch (metric) {
        case PM_ScrollBarExtent:
            return 12;
        case PM_IndicatorWidth:
        case PM_IndicatorHeight:
        case PM_SliderLength:
        case PM_SliderThickness: {
            // They grow with a lesson's large type.
            const double type =
                widget ? widget->font().pointSizeF() / QApplication::font().pointSizeF() : 1;
            return qRound(QProxyStyle::pixelMetric(metric, option, widget) * std::max(1.0, type));
        }
        case PM_TabBarTabHSpace:
            return 14;
        case PM_DockWidgetSeparatorExtent:
            return 5;
        default:
            return QProxyStyle::pixelMetric(metric, option, widget);
        }
    }

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option,
                       const QWidget* widget) const override {
        if (icon == SP_TitleBarCloseButton || icon == SP_TitleBarNormalButton) {
            return themedIcon(icon == SP_TitleBarCloseButton ? "close" : "float");
        }
        return icon == SP_MessageBoxWarning ? themedIcon("warning")
                                            : QProxyStyle::standardIcon(icon, option, widget);
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override {
        // Fusion draws a menu's arrow over the end of the button's text.
        const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
        const bool needsRoom = type == CT_ToolButton && button &&
                               button->features.testFlag(QStyleOptionToolButton::HasMenu) &&
                               button->toolButtonStyle != Qt::ToolButtonIconOnly;
        return QProxyStyle::sizeFromContents(type, option, contents, widget) +
               QSize(needsRoom ? 14 : 0, 0);
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const QPalette& palette = option->palette;
        if (element == PE_IndicatorDockWidgetResizeHandle) {
            const QRect& gap = option->rect;
            painter->fillRect(gap.width() > gap.height()
                                  ? QRect(gap.left(), gap.center().y(), gap.width(), 1)
                                  : QRect(gap.center().x(), gap.top(), 1, gap.height()),
                              palette.mid());
        } else if (element == PE_PanelButtonTool) {
            paintToolButton(*option, *painter, widget && widget->property("flat").toBool());
        } else if (element == PE_IndicatorCheckBox) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            painter->setPen(
                palette.color(QPalette::PlaceholderText)); // Fusion's is lost in the dark.
            painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
        } else {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
        }
    }

    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override {
        if (element == CE_ToolBar) {
            painter->fillRect(option->rect, option->palette.window());
            if (!widget || !widget->property("plain").toBool()) {
                painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0),
                                  option->palette.mid());
            }
        } else {
            QProxyStyle::drawControl(element, option, painter, widget);
        }
    }

private:
    static void paintToolButton(const QStyleOption& option, QPainter& painter, bool flat) {
        const bool down =
            option.state.testFlag(State_Sunken) || (option.state.testFlag(State_On) && !flat);
        const bool hovered = option.state.testFlag(State_MouseOver);
        if (!down && !hovered && (flat || option.state.testFlag(State_AutoRaise))) {
            return;
        }
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(
            down ? withAlpha(option.palette.color(QPalette::Highlight), 0.38)
                 : withAlpha(option.palette.color(QPalette::WindowText), hovered ? 0.16 : 0.09));
        painter.drawRoundedRect(option.rect, 4, 4);
        painter.restore();
    }
};

QPalette paletteFor(bool dark) {
    const QColor window(dark ? "#262a32" : "#f1f2f4");
    const QColor text(dark ? "#e4e7ec" : "#1d232c");
    QPalette palette(QColor(dark ? "#343a45" : "#fafafb"), window);
    palette.setColor(QPalette::Base, dark ? "#1a1d24" : "#ffffff");
    palette.setColor(QPalette::AlternateBase, window);
    palette.setColor(QPalette::Mid, dark ? "#14161b" : "#cfd3d9");
    palette.setColor(QPalette::ToolTipBase, dark ? "#3b424e" : "#ffffff");
    palette.setColor(QPalette::Highlight, dark ? "#3d86dd" : "#2a77d8");
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, palette.color(QPalette::Highlight));
    palette.setColor(QPalette::PlaceholderText, blend(text, window, 0.36));
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, blend(text, window, 0.62));
    }
    palette.setColor(QPalette::Disabled, QPalette::Highlight, blend(text, window, 0.75));
    palette.setColor(QPalette::Disabled, QPalette::Button, dark ? "#1c1f26" : "#f1f2f4");
    return palette;
}

} // namespace

Theme savedTheme() {
    return static_cast<Theme>(std::clamp(QSettings().value("theme").toInt(), 0, 2));
}

void applyTheme(Theme theme) {
    // Qt 6.4 tells of the desktop's theme only through the palette that it starts with.
    static const bool systemIsDark = [] {
        const bool dark = isDark(QApplication::palette());
        QApplication::setStyle(new FlatStyle);
        return dark;
    }();
    const QPalette palette =
        paletteFor(theme == Theme::System ? systemIsDark : theme == Theme::Dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
    QSettings().setValue("theme", static_cast<int>(theme));
}

} // namespace atomarium
