#pragma once

#include "native/json_writer.h"
#include "platform/qt.h"

#include "native/json_reader.h"

/// The keys of an LDtk project on which a map has no bearing. LDtk writes even the optional ones, as null,
/// and importers read them without asking whether they are there.
namespace warren::ldtk {

// clang-format off
constexpr auto header = R"({"fileType": "LDtk Project JSON", "app": "LDtk", "appVersion": "1.5.3",
    "appAuthor": "Sebastien 'deepnight' Benard", "doc": "https://ldtk.io/json",
    "schema": "https://ldtk.io/files/JSON_SCHEMA.json", "url": "https://ldtk.io"})";

constexpr auto project = R"({"appBuildId": 473702, "backupLimit": 10, "backupOnSave": false, "backupRelPath": null,
    "bgColor": "#40465b", "customCommands": [], "defaultLevelHeight": 256, "defaultLevelWidth": 256,
    "defaultPivotX": 0, "defaultPivotY": 0, "exportLevelBg": true, "exportTiled": false, "externalLevels": false,
    "flags": [], "identifierStyle": "Free", "imageExportMode": "None", "levelNamePattern": "Level_%idx",
    "minifyJson": false, "pngFilePattern": null, "simplifiedExport": false, "toc": [], "tutorialDesc": null,
    "worldGridHeight": 256, "worldGridWidth": 256, "worldLayout": "Free", "worlds": []})";

constexpr auto definitions = R"({"enums": [], "externalEnums": [], "levelFields": []})";

constexpr auto layer = R"({"autoRuleGroups": [], "autoSourceLayerDefUid": null,
    "autoTilesKilledByOtherLayerUid": null, "biomeFieldUid": null, "canSelectWhenInactive": true,
    "displayOpacity": 1, "doc": null, "excludedTags": [], "guideGridHei": 0, "guideGridWid": 0,
    "hideFieldsWhenInactive": false, "hideInList": false, "inactiveOpacity": 1, "intGridValues": [],
    "intGridValuesGroups": [], "parallaxFactorX": 0, "parallaxFactorY": 0, "parallaxScaling": true, "pxOffsetX": 0,
    "pxOffsetY": 0, "renderInWorldView": true, "requiredTags": [], "tilePivotX": 0, "tilePivotY": 0,
    "tilesetDefUid": null, "uiColor": null, "uiFilterTags": [], "useAsyncRender": false})";

constexpr auto intGridValue = R"({"groupUid": 0, "tile": null})";

constexpr auto entity = R"({"allowOutOfBounds": false, "doc": null, "exportToToc": false, "fillOpacity": 1,
    "hollow": false, "keepAspectRatio": false, "limitBehavior": "MoveLastOne", "limitScope": "PerLevel",
    "lineOpacity": 1, "maxCount": 0, "maxHeight": null, "maxWidth": null, "minHeight": null, "minWidth": null,
    "nineSliceBorders": [], "pivotX": 0, "pivotY": 0, "renderMode": "Ellipse", "resizableX": false,
    "resizableY": false, "showName": true, "tags": [], "tileOpacity": 1, "tileRect": null,
    "tileRenderMode": "FitInside", "tilesetId": null, "uiTileRect": null})";

constexpr auto field = R"({"__type": "String", "type": "F_String", "acceptFileTypes": null,
    "allowOutOfLevelRef": true, "allowedRefTags": [], "allowedRefs": "OnlySame", "allowedRefsEntityUid": null,
    "arrayMaxLength": null, "arrayMinLength": null, "autoChainRef": true, "canBeNull": true,
    "defaultOverride": null, "doc": null, "editorAlwaysShow": false, "editorCutLongValues": true,
    "editorDisplayColor": null, "editorDisplayMode": "Hidden", "editorDisplayPos": "Above", "editorDisplayScale": 1,
    "editorLinkStyle": "StraightArrow", "editorShowInWorld": true, "editorTextPrefix": null,
    "editorTextSuffix": null, "exportToToc": false, "isArray": false, "max": null, "min": null, "regex": null,
    "searchable": false, "symmetricalRef": false, "textLanguageMode": null, "tilesetUid": null,
    "useForSmartColor": false})";

constexpr auto enumeration = R"({"externalFileChecksum": null, "externalRelPath": null, "iconTilesetUid": null,
    "tags": []})";

constexpr auto tileset = R"({"cachedPixelData": null, "customData": [], "embedAtlas": null, "enumTags": [],
    "savedSelections": [], "tags": [], "tagsSourceEnumUid": null})";

constexpr auto level = R"({"__bgPos": null, "__neighbours": [], "__smartColor": "#adadb5", "bgColor": null,
    "bgPivotX": 0.5, "bgPivotY": 0.5, "bgPos": null, "bgRelPath": null, "externalRelPath": null,
    "fieldInstances": [], "useAutoIdentifier": false, "worldDepth": 0, "worldX": 0, "worldY": 0})";

constexpr auto layerInstance = R"({"__opacity": 1, "__pxTotalOffsetX": 0, "__pxTotalOffsetY": 0,
    "__tilesetDefUid": null, "__tilesetRelPath": null, "autoLayerTiles": [], "entityInstances": [], "gridTiles": [],
    "intGridCsv": [], "optionalRules": [], "overrideTilesetUid": null, "pxOffsetX": 0, "pxOffsetY": 0, "seed": 0,
    "visible": true})";
// clang-format on

/// The keys of one of those.
inline UnknownKeys keys(const char *defaults) {
    return JsonFields::parse(defaults).rest();
}

/// One of those, with `pairs` added.
inline JsonText object(const char *defaults, const JsonPairs &pairs = {}) {
    return jsonObject(pairs, keys(defaults));
}

} // namespace warren::ldtk
