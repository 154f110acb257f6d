<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Plugins</name>
    <message>
        <source>%1 tiles were filled in, because any way to them would leak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A landscape of water, beaches, meadows, woods and mountains, made from noise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A*</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds random walks with their loops erased, which makes every possible maze equally likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Aldous-Broder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also uses the sample turned and mirrored.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At each junction takes the unvisited branch that heads toward the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backtracker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bidirectional search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary space partition</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binary tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blue key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Braid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breadth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breaks through the walls of dead ends, which makes loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds one row at a time, keeping track of which cells are already joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Builds walls around whatever is walkable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carves breadth first from a random cell, so that corridors radiate from it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carves depth first, which makes long, winding corridors and few dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carves runs along each row, and opens each run once to the row above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Caves of fewer tiles are filled in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centripetal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridor width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cyan key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends kept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead-end filling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Depth-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Descent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digs one ragged cave by wandering at random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digs symmetric tunnels until all areas are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digs the shortest tunnels that join all areas, pinned floors and corridors at the border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digs tunnels until all caves are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dijkstra</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Direction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drift</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drunkard&apos;s walk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eller</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entrance and exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expands the tile that looks nearest to the goal, which is quick but may find a long path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expands the tile with the least cost so far plus estimated cost to go, and finds a cheapest path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expands the tile with the least cost so far, and finds a cheapest path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra connections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fallback sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Farthest ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills dead ends back to their junctions, except those that lead to a marker or a locked door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills every dead end, then takes the shortest way through what is left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills in all walkable areas but the largest, and those that reach a pin or lead out of the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds a cheapest path by the method that is fastest on this map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flood fill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flowers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a dead end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes by A* to the most promising open junction, or plainly back to the last one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Greedy best-first search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Green key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Growing tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows a maze tile by tile with no lattice and no frame, from corner to corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows from a list of cells, by a rule that sets the texture from winding to bushy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows outward from one cell by random frontier cells, which makes many short dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hallways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Higher ground is mountain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hollow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Horizontal bias</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the woods spread.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often each block may take decisions back after a contradiction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the mixed rule takes the newest cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often to smooth.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How ragged the coasts and edges are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How readily corridors turn: 0 keeps them straight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hunt and kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Join the parts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jump point search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep in place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep largest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the ways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps corridors within this many tiles of a room where it can; 0 lets them go anywhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keeps one direction, and follows each wall in its way until its turns add up to zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kruskal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Largest room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learns from the tiles around the selection, and fills it with more of the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left-hand rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks and keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locks the way to the goal with coloured doors, and hides each key before its door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lookahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower ground is water.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the area symmetric by copying its left or top part over the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marks each passage that it takes and takes none more than twice, so it finds any goal that can be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountain level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Natural caves, grown from noise by a cellular automaton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither closes a passage nor breaks through a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No locks were placed, because no open way leads from the start to a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No locks were placed, because the area does not hold both the start and a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path leads from the start to a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a whole map, digs tunnels until all areas are joined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of the %2 locks fit, because the route has too few narrow places.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only %1 of the %2 rooms fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Openness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens an entrance and an exit in the border.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens each cell in one of two directions, so that all ways drain to one corner.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens walls in random order wherever they part two trees, which gives an even texture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orange key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overworld</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pattern size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pledge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prim</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prim on tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prune</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Purple key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts doors in the openings of rooms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Puts the start and the goal far apart: in a perfect maze, as far as they can be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recursive division</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-hand rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room density</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms and hallways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms joined by winding corridors and doors, with one locked exit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate and reflect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roughness</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds off ragged walls by making each tile like most of its neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scattered rooms, joined directly by straight and bent hallways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatters markers of this type, such as monster, in place of the tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searches from the start and the goal until the two meet, and finds a cheapest path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaped rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortens every dead end, which leaves solid rock between the corridors.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle each wave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sidewinder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sinks the land toward the map&apos;s edge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest cave</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smallest room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sparsify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speeds up A* by jumping across open ground, where all tiles cost the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits the area again and again by walls with one gap, which gives long, straight walls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Splits the area into plots, puts a room in each and joins neighbours.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreads out one step at a time, and finds a path with the fewest steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sprinkles a tile, or markers, at random over another tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Symmetry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes equally distant cells in random order; a plain queue makes straight combs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the branch with the least expected distance, judging unseen tiles by those seen so far.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes the shortest way as if unseen tiles were open, and plans again at each new wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That would add %1 markers, and the limit is %2. Lower the density.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The algorithm threw an exception of an unknown type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area has no goal on a walkable tile, so nothing was moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area has no start on a walkable tile, so nothing was moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area has no walkable tile, so nothing was moved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area is too small or too narrow to hold a room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area is too small or too narrow to hold any floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of keeping on in the same direction, which makes tunnels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance of stepping toward a far place, which spreads the cave over the area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a cell opens downward, where it need not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a cell opens sideways.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a dead end is opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that a run goes on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The chance that two cells of a row are joined, where they may be.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The corner that all ways lead to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The direction to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The entrance or the exit was left shut, because it would lead nowhere.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is not on a walkable tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The longest side of a room, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is too small. With these settings it must be at least %1x%2 tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The marker that stays where it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of colours, each with its key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rooms to aim for; 0 goes by the density.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of rounds of the automaton.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of steps along a branch that it weighs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number of tiles to take off each dead end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The palette is full, so no kind of door can be added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter &apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The parameter &quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of dead ends that stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of dead ends to fill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of rooms that are round, cross-shaped or L-shaped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of rooms that get one more door, which makes loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of rooms that get one more hallway, which makes loops.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the area to dig out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the area to fill with rooms, as far as they fit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of the meadows that is in flower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of those tiles to change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The share of tiles that begin as floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shortest side of a room, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of the squares that are copied from the sample.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side on which it keeps a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size of lakes and ranges, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is not on a walkable tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is walled in on all four sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The thickness of walls, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile below sea level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile for solid rock that touches no floor.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile of beaches.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile of high ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile of meadows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile of the exit door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile of woods.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile that doors are made of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile that dots the meadows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile that floors are made of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile that walls are made of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile that walls may be built on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile to remove where it is buried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile to scatter it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile to scatter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The type of a marker must be 1 to 64 letters, digits, &apos;-&apos; and &apos;_&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walker has ruled out every way, so the goal cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walker is circling: it has followed its wall all the way round, and the goal is not beside that wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walker is circling: it has followed the wall that shuts it in all the way round, and the goal is not beside that wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The widest passage that doors may shut, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of corridors, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of new tunnels, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The width of the corridors to work on, in tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tries right, down, left and up, in that order, and backs out of dead ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trémaux</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tunnel width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turns walls that touch no walkable tile into nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks to a wall and follows it, keeping it on the left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks to a wall and follows it, keeping it on the right.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walks until it is stuck, then starts again at the first free cell beside the maze.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wanders at random and carves into each new cell, which is slow but makes every maze equally likely.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wave function collapse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What to learn from when nothing is drawn around the area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether hallways are 1 tile wide, 2, or either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cell of the list grows next; mixed takes the newest or a random one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which parts become alike.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widest door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wilson</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>astar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bottom-right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>garden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>half-turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left-right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>narrow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>neither</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>oldest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>plain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rooms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top-bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top-left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>top-right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>toward-goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wide</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tr</name>
    <message>
        <source>The line is too long: the limit of the map size is %1 tiles a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tab stands for an unknown number of tiles. Replace tabs with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many different tiles: the limit is %1 a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The XML is damaged or cut short. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default kind &apos;%1&apos; keeps its id and its glyph.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whether &apos;%1&apos; can be walked on is fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be a kind&apos;s id: use 1 to 64 ASCII letters, digits, &apos;-&apos; and &apos;_&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glyph of &apos;%1&apos; must be one visible character other than S, G and @.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a kind with the id &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glyph &apos;%1&apos; already stands for &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost of &apos;%1&apos; must be from 1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many kinds of tile: the limit is %1 a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The default kind &apos;%1&apos; cannot be removed.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Warren</name>
    <message>
        <source>The map has no start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start is on a tile that cannot be walked on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walkable tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connected areas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dead ends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Junctions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leaks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest route</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no metric &apos;%1&apos;. The metrics are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a requirement. Write a metric, one of = != &lt; &lt;= &gt; &gt;=, and a number, such as solution&gt;=120; in a shell, put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The %1 marker at %2 is inside a wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal at %1 is behind a door whose key cannot be had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal at %1 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key for %1 at %2 is behind its own door.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key for %1 at %2 cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile at %1 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An area of %1 tiles at %2 is locked away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An area of %1 tiles at %2 is cut off.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile at %1 leaks into nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 tiles at %2 leak into nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no region &apos;%1&apos;; it has no regions at all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no region &apos;%1&apos;; it has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many regions: the limit is %1 a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a region named &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warren finds no way to repair this; it needs a hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot 3 scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A TileMap with collision, and Position2D nodes, in one file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Godot 4 scene</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A TileMapLayer with collision, and Marker2D nodes, for Godot 4.3 and later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 became %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these names of marker types and properties: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LDtk project</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a tile layer with the skin&apos;s art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One level with an IntGrid layer, the art and entities.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave the cells of the kind &apos;nothing&apos; empty, without art or collision.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tileset would be %1x%2: the limit of the image size is %3 pixels. Give a smaller --option tile=N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: The limit of the file size is %2 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder %1 does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a regular file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a tile; 0 keeps the size of the art, which is 16 for the built-in skins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As in the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The art to draw with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grid</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw lines between the tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the start, the goal and other markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw the path, if one was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compressed data is damaged or cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The base64 data is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit of nesting is %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many JSON values: the limit is %1 a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: The JSON is damaged or cut short (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file must hold one JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This must be a JSON object.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>true or false</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a whole number within the limits %2 and %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must hold whole numbers from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many kinds of tile, from &apos;%1&apos; on: the limit is %2 a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge some with --legend KIND=GLYPH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say what they are with --legend KIND=GLYPH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown, and read as new kinds that can be walked on: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown, and read as new solid kinds: %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The legend names what the map does not hold: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many lines: the limit is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither text nor a format that Warren reads. If it is text, save it as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text&apos;s encoding is not UTF-8. Save the file as UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the output</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tileset&apos;s image, %1, is written only beside a file: use -o FILE.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format %1 cannot hold %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>regions and their recipes (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these markers: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>control characters in names and properties, which were left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;data&apos; holds an index past the end of &apos;values&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;values&apos; must list each tile of the chunk once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;data&apos; is damaged, or does not decompress to the size of a chunk.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;x&apos; and &apos;y&apos; must be multiples of %2 on the map, and occur once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 rows, but the height is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Row %1 has %2 tiles, but the width is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The glyph at %1,%2, &apos;%3&apos;, stands for no kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Warren map: &apos;format&apos; must be &quot;warren&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has format version %1, from a newer Warren. This one reads up to version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;layers&apos; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first layer must have the type &quot;tiles&quot;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the first of %1 layers is shown. The others are kept as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pins and regions are past their limit of %1 MiB when decompressed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The region &apos;%1&apos; overlaps another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no skin &apos;%1&apos;, so the default one is shown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map&apos;s tileset cannot be used in full. %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warren map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything in the map, as JSON.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;glyph&apos; must be one character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;color&apos; must be of the form #rrggbb.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;layout&apos; must be one of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes nothing; for timing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture would be %1x%2: the limit of the image size is %3 pixels a side. Give a smaller --option tile=N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels a tile; 0 tells it from the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto is small up to four million pixels, and fast beyond.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map as the editor shows it, at any size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture does not show its tile size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the pixels of one tile with --option tile=N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is smaller than one tile of %1 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture, %1x%2, is no whole number of tiles of %3 pixels. The rest, at the right and the bottom, was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tileset; each kind has the average colour of its art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One outlined shape a kind, in flat colours, for print and cutting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a recipe: &apos;steps&apos; is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many steps: the limit is %1 a recipe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format &apos;%1&apos;. The formats are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warren writes the format %1 but does not read it. It reads %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The extension of &apos;%1&apos; names no format. Give --format with one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query has nine fields: bucket, map, width, height, start x and y, goal x and y, and length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field %1 must be a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario is for a map of size %1x%2, but this one is %3x%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The length must be a number, with a point before its decimals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1,%2 is outside the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scenario holds no query.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shape is empty. Draw it in black in a PNG, or with # in text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell is &apos;x y N E S W&apos;, with 1 for a wall and 0 for none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is neither a +---+ drawing nor lines of &apos;x y N E S W&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A maze of %1x%2 cells needs %3 lines, but there are %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell %1,%2 is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cell %1,%2 and its neighbour disagree about the wall between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The line is too long: the limit of the map size is %1 tiles a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than a number for your own kinds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number a tile: 0 for floor, 1 for wall, and from 10 up for the rest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no maze drawn with +---+ or o---o.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1: The maze has no bottom border, so the file may be cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete it, or give --in-format text --option layout=glyphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The walls follow no lattice of cells, so each character was read as a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text beside the maze was left out, first on line %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tab stands for an unknown number of tiles. Replace tabs with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layout is not &apos;spaced&apos;: some characters have no space between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every second column is blank, and was read as tiles. If it only separates them, give --option layout=spaced.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every second column is blank, and was left out. To keep it, give --option layout=glyphs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file holds no map, only spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 is empty, and was read as a row of the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are %1 starts, marked S. Solving uses the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either &apos;%1&apos; or &apos;%2&apos; could be the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which with --legend &apos;wall=%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;?&apos; is what Java prints for floor, doors and water alike when its output is not UTF-8.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run Java with -Dfile.encoding=UTF-8, or give --legend &apos;floor=?&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; as %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read spaces as floor, and %1. Change that with --legend KIND=GLYPH.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the names and properties of markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tile under a marker (%1), which reads back as floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A micromouse maze needs a map of at least 3x3 tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open areas: %1 tiles at even x and y became posts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>thick walls: %1 tiles at odd x and y became closed cells</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an even size: the last row or column was left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these kinds, which became floor or wall: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Micromouse maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Style</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto is num for a .num file, and classic otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells and the walls between them, as contests and the mms simulator keep them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The row has %1 tiles, but the width is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Moving AI map starts with the lines &apos;type octile&apos;, &apos;height H&apos;, &apos;width W&apos; and &apos;map&apos;. For a plain text map, give --in-format text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these kinds, which became plain ground or wall: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Moving AI map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open and blocked tiles, for pathfinding benchmarks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first column was left out as row numbers. To keep it, give --option skip=0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many different cells: the limit is %1 kinds a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 has %2 cells, but others have %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Complete it, or say what missing cells are with --legend floor=space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Either 1 or -1 could be the wall.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say which with --legend wall=1 or --legend wall=-1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read 0 as floor, so the border is open. If 0 is the wall, give --legend wall=0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not the name of a Java package.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a Java class, so the class is %2 and is not public.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TETile Java class</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package of TETile: tileengine since autumn 2023, byow from 2019, byog in 2018.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Package</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The package of the new class, such as core.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Java class whose world() returns the map as TETile[][], for CS61B.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>TETile text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What TETile.toString prints.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Avatar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the avatar, @, on the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your own kinds: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>more than the glyphs of your own kinds (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a tile is in the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A character and a space a tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cells between separators</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walls drawn as +--+</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start and goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write S and G in place of their tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the path with *, if one was found.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A line a row and a glyph a tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lines to skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many lines stand above the map; -1 finds titles by their look.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line %1 was left out as a title or note: &apos;%2&apos;. To keep it, give --option skip=0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each cell must be a whole number from 0 to %1, with commas between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data ends within a cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The compression &apos;%1&apos; is not zlib, gzip or zstd.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data is past its limit: it holds more than the %1 cells of its size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The encoding &apos;%1&apos; is not csv or base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The data holds %1 cells, but its size is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; must be a number within the limit of 15 digits, not &apos;%2&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How cells are stored. Phaser reads only csv and base64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many layers: the limit is %1 a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The image layer &apos;%1&apos; was left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no tile layer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tile layer &apos;%1&apos;. The layers are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden layers were left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers %1 were flattened into one, in which the topmost tile wins. Pick one with --option layer=NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flipped and rotated tiles were read as their plain forms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A chunk lies too far out: the limit of the map size is %1 tiles a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The layers are too large when decompressed: the limit is %1 tiles in all. Pick one with --option layer=NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map starts at %1,%2, which became 0,0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects lost their shapes and became markers on one tile each: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Objects that lie outside the map were left out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tile layer to read. Without it, the visible ones are flattened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a Tiled tileset, not a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tiled map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is %1. Warren reads only orthogonal maps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many tilesets: the limit is %1 a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tileset %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tileset %1 is missing, so nothing is known of its tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The limit of a map&apos;s external tilesets is %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tileset cannot refer to itself or to another tileset.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tile %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Beside cells in csv or base64, the limit of the XML is %1 MiB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many XML attributes: the limit is %1 an element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XML entities are not allowed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many XML elements: the limit is %1 a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A cell cannot hold an element.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map (JSON), for Phaser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map as JSON, which Phaser loads as it is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tiled map (XML)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Tiled map with its tileset&apos;s image beside it, and markers as objects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It refused every map: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1: It ignored a cancel. Call job-&gt;progress at least every 50 ms.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result differs between runs. Use the job&apos;s seed, and no rand(), clock, static variable or uninitialised memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The result differs with tracing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It says that it is optimal, but missed a path that costs %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A query&apos;s answer depends on the queries before it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot name a plugin. Use 1 to 64 ASCII letters, digits, &apos;_&apos; and, except at the start, &apos;-&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 exists already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot make the folder %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a %1x%2 map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rectangle in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a corner of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a disc in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a ring in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two islands in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a line in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one tile of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with the start in a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with the goal in a wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with the start on the goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with the goal walled off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with no walls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with three goals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and eight-way moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with %2=%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 cannot be used: its id &apos;%2&apos; is a duplicate of that of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Several plugins have the id &apos;%1&apos;. Name one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plugin that is installed and enabled has the algorithm &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 has a duplicate of the id &apos;%2&apos; of the library &apos;%3&apos;. Write %4 to use it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left a query without a result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reported a result for no query, or two for one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>has changed since it was scanned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot work on this area.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed with status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 (%2) %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; names the kind &apos;%3&apos;, which this map does not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; is over the limit of %3 bytes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrote outside the mask, at %1,%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>declared an invalid kind (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>wrote the invalid tile kind %1 at %2,%3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>put a marker outside its area, at %1,%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed marker %1, which does not exist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>went over the limit of %1 markers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>added a marker whose type, &apos;%1&apos;, is not an id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not an id, which is 1 to 64 ASCII letters, digits, &apos;-&apos; and &apos;_&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a duplicate id, &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; of &apos;%2&apos; has an unknown type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the parameter &apos;%1&apos; of &apos;%2&apos; has an invalid range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default of the parameter &apos;%1&apos; of &apos;%2&apos; must be %3, not &apos;%4&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the default of the parameter &apos;%1&apos; of &apos;%2&apos; is no default tile kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is neither a generator, a filter nor a solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; asks for a margin of more than %2 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no algorithms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>returned an invalid path: at %1,%2 %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it leaves the map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it makes a move that is not allowed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it grows too long</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it should have begun</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it crosses a tile that is not walkable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cuts a corner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it ends, and no goal is there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dungeon with keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hedge maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flooded caves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maze with loops</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Arcade maze</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wide halls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Catacombs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rooms and hallways</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fortress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot run a plugin: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot start %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>crashed with signal %1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>called exit with status %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A recipe needs from 1 to %1 steps.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a solver; a recipe takes generators and filters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has changed from revision %2 to %3 since this recipe was stored, so the same seed may give other tiles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Areas that could not be joined to the rest: %1. The first is at %2,%3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A region&apos;s recipe must begin with a generator, and &apos;%1&apos; is a filter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The area holds no tile of the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every tile of the area is pinned, so no tile can change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On loading, the plugin %1 %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plugin %1 cannot be used: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first seed is above the last.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1,%2 lies outside the map, which is %3x%4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a solver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; moves in four directions only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; ignores the costs of tiles, so a cheaper path may exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No path leads to the goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map has no goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>timed out after %1 s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrupted the worker&apos;s messages</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ignored a cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>went over the memory limit of %1 MiB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot be used: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>[%1 bytes left out]</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map cannot be %1x%2: the limit of the map size is 1 to %3 tiles a side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too many markers: the limit is %1 a map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Floor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flower</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Water</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mountain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the id of a tile kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>any text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: &apos;%2&apos; must be %3, not &apos;%4&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no setting &apos;%2&apos;; it takes none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no setting &apos;%2&apos;; it takes %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a step. Write id, or id:key=value,key=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the step &apos;%1&apos;, &apos;%2&apos; is not of the form key=value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The step &apos;%1&apos; sets &apos;%2&apos; twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a seed. Give a number from 0 to 18446744073709551615, or a string such as N123S.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flat colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PNG is damaged or cut short (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a PNG picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is %1x%2: the limit of the image size is %3 pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Black and white</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The art of &apos;%1&apos; has too few or too many tiles, or tiles outside the image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solvers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare Solvers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The goal is reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stands for the kind in text files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Can be walked on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a key, like a locked door</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Glyph</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost to enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the kind a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A glyph is one character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write the colour like #80c0ff.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipes and files know this kind as %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Properties</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type in the last row to add a property. Clear its name to remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Odd sizes suit mazes best. You can resize the map at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disabled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loaded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install from File…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plugin that you rebuild is reloaded by itself. Yours belong in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install a Plugin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plugin is a program. It runs with your rights and can read or change any of your files. Install %1 only if you trust its author.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It replaces the installed plugin of that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Install</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading plugins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map is now %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Middle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conditions on these metrics: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In seed order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, highest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, lowest first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Require</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds to try</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No seed that was tried meets the requirements.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a map to apply its seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds that failed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard Shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pan</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag with Space held or with the middle button, or scroll with two fingers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn the wheel with Ctrl held, or pinch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work without a mouse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrows move the cursor, and Enter acts as the left button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width in tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height in tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plugins…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select from a Picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard holds no tiles and no text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The clipboard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied %1 × %2 tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is no longer on the disk. Save it to keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was changed by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save As</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A map is saved with the extension .warren. For other formats, use Export.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the changes to %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No recovery copy could be kept, so save often.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warren ended with unsaved work in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recovering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A page holds at most %1 tiles a side. Select a part of the map to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The printer cannot be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet has no answer page, because the goal cannot be reached.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worksheet has no answer page, because it lacks a start or a goal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Printing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Worksheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An editor for mazes and dungeons.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maps to open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a sample dungeon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also look for plugins in this folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste as New Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select &amp;None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Invert Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grow Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrink Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select from a Picture…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Horizontally</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flip Vertically</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rotate Left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the List</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open &amp;Recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;As…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export Again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save &amp;Worksheet as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Print Worksheet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Warren</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It runs on Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Apply Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Re-roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-rolls the region under the pointer. Without a region, it previews another seed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Find a Seed…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as Command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch the Solver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Compare Solvers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resize Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop to Selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skin and Tileset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filled Shapes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Left and Right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mirror Top and Bottom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the selection (Shift)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subtract from the selection (Ctrl)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intersect with the selection (Ctrl+Shift)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom In</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom Out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit in Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Actual Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region Outlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous Map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the Canvas</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line of sight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal reached! Steps: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Walk with WASD or the arrow keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shortest route: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No route to a goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: you need its key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The run was too long to record in full, so the last step jumps to its end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps of the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Algorithm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the step earlier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run the step later</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try another seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find a seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to the whole map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applies to the region %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes the new region %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What plugins print appears here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The start, goals, keys and your own markers are listed here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blocks the way</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a key; costs %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costs %1 to enter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the kind; its tiles become floor or wall</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a kind of tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The key that picks it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kinds of tile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Preset…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the preset %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete Preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the preset %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Recipe…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mend the chosen problem with a small edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems. The level can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems. Place a start and a goal to check that the level can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply a generator to a selection to make a region, which you can re-roll at any time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake into plain tiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bake Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (missing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename Region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide Path</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Diagonal moves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select some tiles and press + to keep them as a stamp for any map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the selection as a stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save Stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the stamp %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the stamp</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the stamp %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stamps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distance from start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chokepoints</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawing the overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the problem</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the Command That Repeats It</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writing the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Re-roll %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot be deleted: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untitled %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a selection or a marker to move it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools paint only inside the selection. Esc clears it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shift adds, Ctrl subtracts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag moves a marker, a double click opens it, a right click removes it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pencil</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints freehand. Shift-click draws a line from the last tile; a right click picks a kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clears tiles and their markers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw a line. Shift keeps it straight or diagonal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw a rectangle. Shift makes it a square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to draw an ellipse. Shift makes it a circle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bucket</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills joined tiles of one kind. Shift fills all tiles of that kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Room</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to build a floor with its wall. Passages stay open; Ctrl walls them up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corridor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digs floor, and walls it as it goes. Shift-click digs a line from the last tile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eyedropper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picks the kind to paint with from the map.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Rectangle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to select; click to clear.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Ellipse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw around the tiles to select.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects joined tiles of one kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select Same Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selects all tiles of one kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drags the selection or a marker. Ctrl drags a copy of the selection.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places the start.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places the goal; Shift adds another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places a key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Places a marker of your own type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This algorithm&apos;s plugin is missing or disabled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expanded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 without loops)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 ms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frontier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Visited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Current</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Steps a second (Up, Down)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allow Moving and Closing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore All Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New Map…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a map here to open it: Warren, Tiled, text, CSV or a picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paint a level, or generate it, or both. Warren keeps checking that it can be won.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Begin with a sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent maps</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
