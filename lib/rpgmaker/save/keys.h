/* The layout of a saved game. AT_ is a JSON pointer, and KEY_ a member of an object. */
#pragma once

/* DataManager.makeSaveContents */
#define AT_SYSTEM "/system"
#define AT_SCREEN "/screen"
#define AT_TIMER "/timer"
#define AT_SWITCHES "/switches"
#define AT_VARIABLES "/variables"
#define AT_SELF_SWITCHES "/selfSwitches"
#define AT_ACTORS "/actors"
#define AT_PARTY "/party"
#define AT_MAP "/map"
#define AT_PLAYER "/" KEY_PLAYER
#define AT_PARTIES "/parties" /* HIME_PartyManager */
#define AT_HEADER "/@header"  /* VX Ace's DataManager.make_save_header */

#define AT_SWITCH_DATA AT_SWITCHES "/" KEY_DATA
#define AT_VARIABLE_DATA AT_VARIABLES "/" KEY_DATA
#define AT_SELF_SWITCH_DATA AT_SELF_SWITCHES "/" KEY_DATA
#define AT_ACTOR_DATA AT_ACTORS "/" KEY_DATA
#define AT_MAP_ID AT_MAP "/" KEY_MAP_ID
#define AT_EVENTS AT_MAP "/" KEY_EVENTS
#define AT_INTERPRETER AT_MAP "/" KEY_INTERPRETER
#define AT_FOLLOWERS AT_PLAYER "/" KEY_FOLLOWERS
#define AT_FOLLOWER_DATA AT_FOLLOWERS "/" KEY_DATA

#define KEY_PLAYER "player"

/* The objects that wrap an array or a table: Game_Actors, Game_Switches and the like. */
#define KEY_DATA "_data"

/* Game_System */
#define KEY_FRAMES_ON_SAVE "_framesOnSave"
#define KEY_MENU_ENABLED "_menuEnabled"
#define KEY_SAVE_ENABLED "_saveEnabled"
#define KEY_SAVEFILE_ID "_savefileId"

/* Game_Screen */
#define KEY_BRIGHTNESS "_brightness"
#define KEY_FADE_IN_DURATION "_fadeInDuration"
#define KEY_FADE_OUT_DURATION "_fadeOutDuration"
#define KEY_TONE "_tone"
#define KEY_TONE_DURATION "_toneDuration"
#define KEY_TONE_TARGET "_toneTarget"

/* Game_Actor */
#define KEY_ACTOR_ID "_actorId"
#define KEY_BUFFS "_buffs"
#define KEY_BUFF_TURNS "_buffTurns"
#define KEY_CLASS_ID "_classId"
#define KEY_EQUIPS "_equips"
#define KEY_EXP "_exp"
#define KEY_FACE_INDEX "_faceIndex"
#define KEY_FACE_NAME "_faceName"
#define KEY_HIDDEN "_hidden"
#define KEY_HP "_hp"
#define KEY_LEVEL "_level"
#define KEY_MP "_mp"
#define KEY_NAME "_name"
#define KEY_PARAM_PLUS "_paramPlus"
#define KEY_RESULT "_result"
#define KEY_SKILLS "_skills"
#define KEY_STATES "_states"
#define KEY_STATE_STEPS "_stateSteps"
#define KEY_STATE_TURNS "_stateTurns"
#define KEY_TP "_tp"

/* Game_Item */
#define KEY_DATA_CLASS "_dataClass"
#define KEY_ITEM_ID "_itemId"

/* Game_Party */
#define KEY_ACTORS "_actors"
#define KEY_ARMORS "_armors"
#define KEY_GOLD "_gold"
#define KEY_ITEMS "_items"
#define KEY_LAST_ITEM "_lastItem"
#define KEY_MENU_ACTOR_ID "_menuActorId"
#define KEY_STEPS "_steps"
#define KEY_TARGET_ACTOR_ID "_targetActorId"
#define KEY_WEAPONS "_weapons"

/* Game_Map */
#define KEY_EVENTS "_events"
#define KEY_INTERPRETER "_interpreter"
#define KEY_MAP_ID "_mapId"
#define KEY_NEEDS_REFRESH "_needsRefresh"
#define KEY_TILESET_ID "_tilesetId"

/* Game_Interpreter */
#define KEY_CHARACTER "_character"
#define KEY_CHILD_INTERPRETER "_childInterpreter"
#define KEY_COMMENTS "_comments"
#define KEY_INDEX "_index"
#define KEY_LIST "_list"
#define KEY_WAIT_COUNT "_waitCount"
#define KEY_WAIT_MODE "_waitMode"

/* Game_Character, and its events and followers */
#define KEY_CHARACTER_INDEX "_characterIndex"
#define KEY_CHARACTER_NAME "_characterName"
#define KEY_ERASED "_erased"
#define KEY_EVENT_ID "_eventId"
#define KEY_IS_OBJECT_CHARACTER "_isObjectCharacter"
#define KEY_MEMBER_INDEX "_memberIndex"
#define KEY_MOVE_ROUTE "_moveRoute"
#define KEY_MOVE_ROUTE_FORCING "_moveRouteForcing"
#define KEY_MOVE_ROUTE_INDEX "_moveRouteIndex"
#define KEY_OPACITY "_opacity"
#define KEY_ORIGINAL_MOVE_ROUTE "_originalMoveRoute"
#define KEY_REAL_X "_realX"
#define KEY_REAL_Y "_realY"
#define KEY_THROUGH "_through"
#define KEY_TILE_ID "_tileId"
#define KEY_TRANSPARENT "_transparent"
#define KEY_VISIBLE "_visible"
#define KEY_X "_x"
#define KEY_Y "_y"

/* Game_Player */
#define KEY_FADE_TYPE "_fadeType"
#define KEY_FOLLOWERS "_followers"
#define KEY_NEEDS_MAP_RELOAD "_needsMapReload"
#define KEY_NEW_DIRECTION "_newDirection"
#define KEY_NEW_MAP_ID "_newMapId"
#define KEY_NEW_X "_newX"
#define KEY_NEW_Y "_newY"
#define KEY_TRANSFERRING "_transferring"
#define KEY_VEHICLE_TYPE "_vehicleType"

/* Party plugins */
#define KEY_ACTIVE_ID "_activeId"
#define KEY_BATTLE_MEMBERS "_battleMembers"
#define KEY_MAX_PARTY_MEMBERS "_maxPartyMembers"
#define KEY_PARTIES "_parties"

/* Game_BaseItem, and a script's Game_EquipSlot around one */
#define KEY_CLASS "@class"
#define KEY_ETYPE_ID "@etype_id"
#define KEY_ITEM "@item"

#define EMPTY_BASE_ITEM "{\"@\":\"Game_BaseItem\",\"@class\":null,\"@item_id\":0}"

/* A Game_Item that holds nothing. */
#define EMPTY_GAME_ITEM "{\"" KEY_DATA_CLASS "\":\"\",\"" KEY_ITEM_ID "\":0,\"@\":\"Game_Item\"}"
