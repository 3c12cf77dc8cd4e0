#include "engine/measure/voronoi.h"

#include <boost/polygon/voronoi_builder.hpp>
#include <boost/polygon/voronoi_diagram.hpp>

#include <algorithm>

namespace atomarium {
namespace {

using VoronoiDiagram = boost::polygon::voronoi_diagram<double>;

/// An atom, or an image of it beyond a periodic edge.
struct VoronoiSite {
    Vec2 place;
    uint32_t row;
    bool isImage;
};

double middleValue(std::vector<double> values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// How far beyond a periodic edge the atoms are repeated. Cells of up to half that radius are
/// exact.
double imageMargin(const Box& box, const Column<double>& x, const Column<double>& y) {
    const auto count = static_cast<double>(x.size());
    const auto [left, right] = std::ranges::minmax(x);
    const auto [bottom, top] = std::ranges::minmax(y);
    const double width = box.x().periodic() ? box.width : right - left;
    const double height = box.y().periodic() ? box.height : top - bottom;
    const double spacing =
        std::max(std::sqrt(width * height / count), std::max(width, height) / count);
    return 4 * std::min({spacing, box.x().periodic() ? width : infinity,
                         box.y().periodic() ? height : infinity});
}

void addImagesAlong(BoxAxis axis, double Vec2::* along, double margin,
                    std::vector<VoronoiSite>& sites) {
    const int images = axis.periodic() ? static_cast<int>(std::ceil(margin / axis.size)) : 0;
    const size_t originals = sites.size();
    for (int shift = -images; shift <= images; ++shift) {
        for (size_t i = 0; i < originals && shift != 0; ++i) {
            VoronoiSite image{sites[i].place, sites[i].row, true};
            image.place.*along += shift * axis.size;
            if (image.place.*along > -margin && image.place.*along < axis.size + margin) {
                sites.push_back(image);
            }
        }
    }
}

/// The library is exact, even for a perfect lattice, because it takes whole numbers.
struct WholeGrid {
    static constexpr double halfWidth = 0x1p30;

    Vec2 centre;
    double unit;

    /// A stray atom far away must not make it coarse, and is rather left out.
    WholeGrid(std::span<const VoronoiSite> sites, Vec2 middle, double spacing) : centre(middle) {
        double extent = spacing;
        for (const VoronoiSite& site : sites) {
            extent = std::max(extent, distanceOut(site.place));
        }
        unit = std::min(extent / halfWidth, spacing * 0x1p-14);
    }

    [[nodiscard]] double distanceOut(Vec2 place) const {
        return std::max(std::abs(place.x - centre.x), std::abs(place.y - centre.y));
    }
    [[nodiscard]] Vec2 placeOf(const VoronoiDiagram::vertex_type& corner) const {
        return centre + Vec2{corner.x(), corner.y()} * unit;
    }
};

/// Appends the cell's neighbours, and returns how far it reaches from its atom.
double readCell(const VoronoiDiagram::cell_type& cell, std::span<const VoronoiSite> sites,
                const WholeGrid& grid, std::vector<Voronoi::Neighbour>& neighbours) {
    const Vec2 own = sites[cell.source_index()].place;
    const auto* const first = cell.incident_edge();
    double radius = first ? 0 : infinity;
    for (const auto* edge = first; edge; edge = edge->next() == first ? nullptr : edge->next()) {
        const VoronoiSite& other = sites[edge->twin()->cell()->source_index()];
        double edgeLength = infinity;
        if (edge->is_finite()) {
            const Vec2 corner = grid.placeOf(*edge->vertex0());
            edgeLength = length(grid.placeOf(*edge->vertex1()) - corner);
            radius = std::max(radius, length(corner - own));
        } else {
            radius = infinity;
        }
        // Four cells of a square lattice meet in a point, which rounding draws out into an edge.
        if (edgeLength > std::max(8 * grid.unit, 1e-4 * length(other.place - own))) {
            neighbours.push_back({other.row, other.place - own});
        }
    }
    return radius;
}

} // namespace

Voronoi::Voronoi(const Box& box, const Column<double>& x, const Column<double>& y, double spacing)
    : stretches_(x.size()), inside_(x.size()) {
    if (x.empty()) {
        return;
    }
    std::vector<VoronoiSite> sites;
    sites.reserve(x.size());
    for (uint32_t row = 0; row < x.size(); ++row) {
        sites.push_back({box.wrapped({x[row], y[row]}), row, false});
    }
    const double margin = box.wraps() ? imageMargin(box, x, y) : infinity;
    addImagesAlong(box.x(), &Vec2::x, margin, sites);
    addImagesAlong(box.y(), &Vec2::y, margin, sites);
    const WholeGrid grid(sites, box.wrapped({middleValue(x.toVector()), middleValue(y.toVector())}),
                         spacing);
    std::erase_if(sites, [&](const VoronoiSite& site) {
        return grid.distanceOut(site.place) > (WholeGrid::halfWidth + 1) * grid.unit;
    });

    boost::polygon::voronoi_builder<int32_t> builder;
    for (const VoronoiSite& site : sites) {
        const Vec2 whole = (site.place - grid.centre) / grid.unit;
        builder.insert_point(static_cast<int32_t>(std::lround(whole.x)),
                             static_cast<int32_t>(std::lround(whole.y)));
    }
    VoronoiDiagram diagram;
    builder.construct(&diagram);

    // Of several atoms on one point, only one gets a cell.
    std::vector<double> radii(x.size(), infinity);
    neighbours_.reserve(6 * x.size());
    for (const VoronoiDiagram::cell_type& cell : diagram.cells()) {
        if (const VoronoiSite& site = sites[cell.source_index()]; !site.isImage) {
            const size_t begin = neighbours_.size();
            radii[site.row] = readCell(cell, sites, grid, neighbours_);
            stretches_[site.row] = {begin, neighbours_.size() - begin};
        }
    }
    findSurfaces(radii, margin / 2);
}

void Voronoi::findSurfaces(std::span<const double> cellRadii, double furthest) {
    if (neighbours_.empty()) {
        return;
    }
    std::vector<double> distances(neighbours_.size());
    std::ranges::transform(neighbours_, distances.begin(),
                           [](const Neighbour& one) { return length(one.way); });
    const double usual = middleValue(std::move(distances));
    // The cells around a vacancy reach one usual distance, and still count as inside.
    const double near = 1.5 * usual;
    const auto isOpen = [&](size_t row) { return cellRadii[row] > std::min(near, furthest); };
    for (size_t row = 0; row < size(); ++row) {
        // An atom in a notch of the surface has a closed cell, but lacks a neighbour all the same.
        const bool inNotch = cellRadii[row] > 0.8 * usual &&
                             std::ranges::any_of(neighboursOf(row), isOpen, &Neighbour::row);
        inside_[row] = !isOpen(row) && !inNotch;
        if (!inside_[row]) {
            const auto own =
                std::span(neighbours_).subspan(stretches_[row].first, stretches_[row].second);
            stretches_[row].second -= std::ranges::remove_if(own, [&](const Neighbour& one) {
                                          return length(one.way) > near;
                                      }).size();
        }
    }
}

} // namespace atomarium
