package persistence

// tables lists everything that a campaign stores.
var tables = []table{
	settings,
	characters,
	armies,
	units,
	battles,
	battleLog,
	students,
	studies,
	chronicleEntries,
	duels,
	melees,
	fightLog,
	sagaSheets,
	groups,
	skirmishes,
}
