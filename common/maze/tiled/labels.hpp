// What the names, classes and properties in a Tiled map say about its tiles and objects.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <set>
#include <string>

#include <pugixml.hpp>

#include "common/maze/geometry.hpp"

namespace gobblenet::inline maze::tiled {

// Of the roles that one label suggests, the first here wins.
enum class Role : std::uint8_t {
    door,
    house,
    energizer,
    runner,
    ghost,
    dot,
    pellet,  // A dot, or an energizer in a map that also has dots by that name.
    wall,
    slows_ghosts,
    one_way,
    slows_everyone,
    fruit,
    portal,
    floor,
    none
};

using Roles = std::uint32_t;  // A bit for each.

struct Labels {
    Roles name = 0;
    Roles kind = 0;  // What Tiled calls the class, or the type.
    Roles properties = 0;
    Roles denied = 0;  // By a property that is false.
    Ways ways;         // The directions that they name.
    Ways denied_ways;
};

struct Meaning {
    Role role = Role::none;
    Direction direction = Direction::none;
};

class LabelReader {
public:
    // The labels of a layer, tile or object. An object's override those of its template.
    Labels read(pugi::xml_node element, Labels inherited = {});

    // For a map that cannot be understood: the labels seen so far, and the words that would have been.
    std::string advice() const;

private:
    Roles read_label(std::string_view label);
    void read_property(pugi::xml_node property, Labels& labels);

    std::set<std::string> seen_;
};

// A layer's labels as they apply to its contents. A crowd of hundreds is not made of runners, whatever it is called.
Labels layer_labels(Labels own, const Labels& group, std::size_t member_count);

// Takes the labels from the most specific to the least.
Meaning meaning_of(std::initializer_list<Labels> levels);

}  // namespace gobblenet::inline maze::tiled
