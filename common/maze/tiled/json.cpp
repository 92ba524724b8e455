#include "common/maze/tiled/json.hpp"

#include <map>
#include <string>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

#include "common/maze/maze.hpp"
#include "common/text/strings.hpp"

namespace gobblenet::inline maze::tiled {
namespace {

using Json = nlohmann::json;

std::string text_of(const Json& value) {
    if (!value.is_primitive())
        throw MazeError("the JSON has a list or an object where Tiled writes a number or a word");
    return value.is_string() ? value.get<std::string>() : value.dump();
}

void set_attribute(pugi::xml_node element, const std::string& name, const Json& value) {
    element.append_attribute(name.c_str()) = text_of(value).c_str();
}

void convert_points(const Json& list, pugi::xml_node shape) {
    std::string points;
    for (const Json& point : list) {
        points += std::to_string(point.value("x", 0.0)) + "," + std::to_string(point.value("y", 0.0)) + " ";
    }
    shape.append_attribute("points") = points.c_str();
}

// The members of a class, or properties as Tiled wrote them before 1.2.
void convert_named_values(const Json& members, pugi::xml_node properties) {
    for (const auto& member : members.items()) {
        if (!member.value().is_primitive()) continue;
        const pugi::xml_node property = properties.append_child("property");
        set_attribute(property, "name", member.key());
        set_attribute(property, "value", member.value());
    }
}

void convert_tile_numbers(const Json& data, pugi::xml_node holder) {
    std::string text;
    for (const Json& entry : data) text.append(text_of(entry)).append(data.is_array() ? "," : "");
    holder.text() = text.c_str();
}

void convert_tile_data(const Json& layer, pugi::xml_node data) {
    data.append_attribute("encoding") = layer.value("encoding", "csv").c_str();
    data.append_attribute("compression") = layer.value("compression", "").c_str();
    if (layer.contains("data")) convert_tile_numbers(layer["data"], data);
    if (!layer.contains("chunks")) return;
    for (const Json& chunk : layer["chunks"]) {
        const pugi::xml_node element = data.append_child("chunk");
        for (const char* name : {"x", "y", "width", "height"}) set_attribute(element, name, chunk.at(name));
        convert_tile_numbers(chunk.at("data"), element);
    }
}

class JsonConverter {
public:
    void convert(const Json& root, pugi::xml_node element) {
        pending_.emplace_back(&root, element);
        while (!pending_.empty()) {
            const auto [object, parent] = pending_.back();
            pending_.pop_back();
            if (!object->is_object()) continue;
            for (const auto& member : object->items()) convert_member(member.key(), member.value(), parent);
        }
    }

private:
    void convert_list(const Json& list, pugi::xml_node parent, const char* tag) {
        for (const Json& entry : list) {
            if (entry.is_object()) pending_.emplace_back(&entry, parent.append_child(tag));
        }
    }

    void convert_layers(const Json& layers, pugi::xml_node parent) {
        for (const Json& layer : layers) {
            const std::string type = layer.value("type", "");
            if (type != "tilelayer" && type != "objectgroup" && type != "imagelayer" && type != "group") {
                throw MazeError("a layer has the type '" + printable(type) +
                                "'; Tiled writes tilelayer, objectgroup, imagelayer or group");
            }
            pugi::xml_node element = parent.append_child(type == "tilelayer" ? "layer" : type.c_str());
            if (type == "tilelayer") convert_tile_data(layer, element.append_child("data"));
            pending_.emplace_back(&layer, element);
        }
    }

    // Before Tiled 1.2, a tile's class and its properties were in two objects, each keyed by the tile's id.
    void convert_keyed_tiles(const Json& tiles, pugi::xml_node tileset, bool are_properties) {
        for (const auto& member : tiles.items()) {
            auto [tile, is_new] = keyed_tiles_.try_emplace({tileset, member.key()});
            if (is_new) {
                tile->second = tileset.append_child("tile");
                set_attribute(tile->second, "id", member.key());
            }
            if (are_properties) {
                convert_named_values(member.value(), tile->second.append_child("properties"));
            } else {
                pending_.emplace_back(&member.value(), tile->second);
            }
        }
    }

    void convert_array(const std::string& key, const Json& list, pugi::xml_node parent) {
        if (key == "layers") convert_layers(list, parent);
        if (key == "tilesets") convert_list(list, parent, "tileset");
        if (key == "objects") convert_list(list, parent, "object");
        if (key == "tiles") convert_list(list, parent, "tile");
        if (key == "properties") convert_list(list, parent.append_child("properties"), "property");
        if (key == "value") convert_list(list, parent, "item");
        if (key == "polygon" || key == "polyline") convert_points(list, parent.append_child(key.c_str()));
    }

    void convert_member(const std::string& key, const Json& value, pugi::xml_node parent) {
        const std::string_view tag = parent.name();
        const bool is_layer = tag == "layer" || tag == "objectgroup" || tag == "group";
        if (is_layer && (key == "type" || key == "data")) return;
        if (value.is_array()) {
            convert_array(key, value, parent);
        } else if (value.is_object() && (key == "tiles" || key == "tileproperties")) {
            convert_keyed_tiles(value, parent, key == "tileproperties");
        } else if (value.is_object() && (key == "value" || key == "properties")) {
            convert_named_values(value, parent.append_child("properties"));
        } else if (value.is_object() || (tag == "object" && value == true)) {
            pending_.emplace_back(&value, parent.append_child(key.c_str()));
        } else {
            set_attribute(parent, key, value);
        }
    }

    std::vector<std::pair<const Json*, pugi::xml_node>> pending_;
    std::map<std::pair<pugi::xml_node, std::string>, pugi::xml_node> keyed_tiles_;
};

}  // namespace

void convert_json(std::string_view json, pugi::xml_node root) try {
    const Json document = Json::parse(json);
    if (std::string_view(root.name()) == "map" && !document.contains("layers")) {
        throw MazeError("this JSON is not a Tiled map: it has no layers");
    }
    JsonConverter().convert(document, root);
} catch (const Json::exception& error) {
    throw MazeError("the JSON is damaged or cut short (" + printable(error.what(), 120) + ")");
}

}  // namespace gobblenet::inline maze::tiled
