package chronicle

import "muster/domain/event"

// The kinds of event about the campaign at large, and about gold.
const (
	NightBegan  event.Kind = "night-began"
	BattleEnded event.Kind = "battle-ended"
	GainedGold  event.Kind = "gained-gold"
	SpentGold   event.Kind = "spent-gold"
	Ransomed    event.Kind = "ransomed"
	LeftUnpaid  event.Kind = "left-unpaid"
	ArmyArrived event.Kind = "army-arrived"
	// MetFate is what the GM decided for a prisoner, which is its What.
	MetFate event.Kind = "met-fate"
	// EarnedXP is a share of an award, with any gold that came with it.
	EarnedXP event.Kind = "earned-xp"
)

// The kinds of event about battles, fights and their wounds.
const (
	// Served has InCommand or InSupport as its What, unless the actor simply fought. The next five go with it.
	Served       event.Kind = "served"
	BeatChampion event.Kind = "beat-champion"
	SlewRival    event.Kind = "slew-rival"
	TookRival    event.Kind = "took-rival"
	// WonPrizes has a list of them as its What, and LeftBattle how the actor failed to see the battle through.
	WonPrizes  event.Kind = "won-prizes"
	LeftBattle event.Kind = "left-battle"
	// Won, Lost and Drew are about a duel or melee. What is how it ended or, if they have one, the loser's own fate.
	Won  event.Kind = "won"
	Lost event.Kind = "lost"
	Drew event.Kind = "drew"
	// Faced goes with those three. Its target is one of the other side.
	Faced event.Kind = "faced"
	// Died, TookWound and BrokeWeapon go with them too. What is the lasting wound or the weapon.
	Died        event.Kind = "died"
	TookWound   event.Kind = "took-wound"
	BrokeWeapon event.Kind = "broke-weapon"
	// Suffered goes with Skirmished, and has the actor's losses as its What.
	Skirmished event.Kind = "skirmished"
	Suffered   event.Kind = "suffered"
	// Rested, Strained and Recovered have the actor's health afterwards as What.
	Rested    event.Kind = "rested"
	Strained  event.Kind = "strained"
	Recovered event.Kind = "recovered"
	Drilled   event.Kind = "drilled"
	// WellAgain is the end of a character's healing, and WoundedReturned that of an army's.
	WellAgain       event.Kind = "well-again"
	WoundedReturned event.Kind = "wounded-returned"
)

// What some kinds of event may be about.
const (
	InCommand = "in-command"
	InSupport = "in-support"
	// Nameless marks a foe who is called only by their kind.
	Nameless = "nameless"
	// OnTheSheet marks gold that was typed or imported, with no story to it.
	OnTheSheet = "on-the-sheet"
)

// The kinds of event about an item, which is their What. A target is the other party to a handing over.
const (
	GainedItem     event.Kind = "gained-item"
	LostItem       event.Kind = "lost-item"
	BrokeItem      event.Kind = "broke-item"
	NamedPrize     event.Kind = "named-prize"
	ForfeitedItems event.Kind = "forfeited-items"
)

// The kinds of event about schools. What is the school, if one is concerned.
const (
	PassedEntryTest  event.Kind = "passed-entry-test"
	FailedEntryTest  event.Kind = "failed-entry-test"
	Joined           event.Kind = "joined"
	Ranked           event.Kind = "ranked"
	PaidDues         event.Kind = "paid-dues"
	GivenLeave       event.Kind = "given-leave"
	LostLeave        event.Kind = "lost-leave"
	Disgraced        event.Kind = "disgraced"
	Forgiven         event.Kind = "forgiven"
	AngeredSchool    event.Kind = "angered-school"
	WentAway         event.Kind = "went-away"
	CameBack         event.Kind = "came-back"
	SpentSlot        event.Kind = "spent-slot"
	MadePeace        event.Kind = "made-peace"
	ReachedLevel     event.Kind = "reached-level"
	MissedSomePass   event.Kind = "missed-some-pass"
	DisgracedByTheft event.Kind = "disgraced-by-theft"
)

// The kinds of event about a pass, technique or style, which is their What. A target is the teacher, thief or patient.
const (
	BeganCourse      event.Kind = "began-course"
	BeganRetraining  event.Kind = "began-retraining"
	BeganManual      event.Kind = "began-manual"
	BeganWatching    event.Kind = "began-watching"
	PaidFee          event.Kind = "paid-fee"
	EarnedFee        event.Kind = "earned-fee"
	PausedCourse     event.Kind = "paused-course"
	ResumedCourse    event.Kind = "resumed-course"
	Retrained        event.Kind = "retrained"
	PassedExam       event.Kind = "passed-exam"
	FailedExam       event.Kind = "failed-exam"
	MayRetry         event.Kind = "may-retry"
	MustWait         event.Kind = "must-wait"
	Mastered         event.Kind = "mastered"
	AlreadyKnew      event.Kind = "already-knew"
	StartedWith      event.Kind = "started-with"
	LearnedFromTutor event.Kind = "learned-from-tutor"
	LearnedAtHome    event.Kind = "learned-at-home"
	OpenedToAnySword event.Kind = "opened-to-any-sword"
	Lapsed           event.Kind = "lapsed"
	GaveUp           event.Kind = "gave-up"
	UnderstoodPass   event.Kind = "understood-pass"
	MissedPass       event.Kind = "missed-pass"
	LetPassBeStolen  event.Kind = "let-pass-be-stolen"
	GotStolenPass    event.Kind = "got-stolen-pass"
	PractisedOn      event.Kind = "practised-on"
	MovedSilently    event.Kind = "moved-silently"
	WasHeard         event.Kind = "was-heard"
	Treated          event.Kind = "treated"
)

// The figures of the chronicle's events.
const (
	Number    event.Figure = "number"
	Gold      event.Figure = "gold"
	Debt      event.Figure = "debt"
	XP        event.Figure = "xp"
	Level     event.Figure = "level"
	HitPoints event.Figure = "hp"
	Minutes   event.Figure = "minutes"
	Days      event.Figure = "days"
	Months    event.Figure = "months"
	Points    event.Figure = "points"
	// Until is a day of the calendar.
	Until event.Figure = "until"
)

// The labels of the chronicle's events.
const (
	// TargetName is the target's name at the time, or that of a teacher who is not on the roster.
	TargetName event.Label = "target"
	// Title is that of a game night, battle or fight.
	Title event.Label = "title"
	// Band is the name of an army or a group.
	Band event.Label = "band"
	// Verdict is how a battle or skirmish ended. It names only armies or sides.
	Verdict event.Label = "verdict"
	// Upshot is a battle's verdict as a story tells it.
	Upshot event.Label = "upshot"
	// Battle is the title of the battle that a fight, or something won or lost, was part of.
	Battle event.Label = "battle"
	// Foes names the other side of a fight, hidden or not, in an event that is the GM's alone.
	Foes   event.Label = "foes"
	Reason event.Label = "reason"
	Rank   event.Label = "rank"
	Weapon event.Label = "weapon"
	Place  event.Label = "place"
)

// Public is an event of some kind that the players may know of, if its entry is about a visible PC or about nobody.
func Public(kind event.Kind) event.Event { return event.Event{Kind: kind}.Public() }
