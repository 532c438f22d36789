package chronicle

import "muster/domain/event"

// wordings has the chronicle's line for each kind of event that can head an entry. The recap's words are in story_wording.go.
// {who}, {what}, a figure or a label stands for that part of the event, and a phrase in
// [brackets] is left out if the event lacks its part.
var wordings = map[event.Kind]string{
	event.Typed:   "{text}",
	event.Untyped: "{text}",
	NightBegan:    "Game night {number}[: {title}]",
	BattleEnded:   "{title}: {verdict}",
	GainedGold:    "{who} gains {gold} gp[: {reason}].",
	SpentGold:     "{who} parts with {gold} gp[: {reason}].",
	EarnedXP:      "{who} earns {xp} XP[ and {gold} gp][: {reason}].",
	Ransomed:      "{who} is ransomed, and goes free.",
	LeftUnpaid:    "{who} cannot pay {band} its {gold} gp for the month.",
	ArmyArrived:   "{band} reaches {place}.",

	Served:          "{who} serves with {band} in {title}[, and earns {xp} XP].",
	Rested:          "{who} rests for {minutes}: {what}.",
	Strained:        "{who} does too much: {what}.",
	Recovered:       "{who}: {what}.",
	Drilled:         "{band} ends a season of {what}, and earns {points}.",
	WellAgain:       "{who} is well again.",
	WoundedReturned: "The last wounded of {band} are back in the ranks.",

	GainedItem:     "{who} gains an item[ from {target}]: {what}.",
	LostItem:       "{who} parts with an item[, to {target}]: {what}.",
	BrokeItem:      "{who} has an item broken: {what}.",
	NamedPrize:     "{who} has a prize from {title}: {what}.",
	ForfeitedItems: "{who} is stripped of everything after {title}: {what}.",

	PassedEntryTest: "{who} passes the entry test of {what}.",
	FailedEntryTest: "{who} fails the entry test of {what}.",
	Joined:          "{who} joins {what}, and is shown its secret sign.",
	Ranked:          "{who} now ranks in {what} as: {rank}.",
	PaidDues:        "{who} pays {gold} gp in yearly dues to {what}[, and is now {debt} gp in debt].",
	GivenLeave:      "{who} has leave to teach.",
	LostLeave:       "{who} no longer has leave to teach.",
	Disgraced:       "{who} is in disgrace.",
	Forgiven:        "{who} is no longer in disgrace.",
	AngeredSchool:   "{who} earns the anger of {what} by the theft.",
	WentAway:        "{who} goes away.",
	CameBack:        "{who} is back.",
	SpentSlot:       "{who} spends a slot on {what}.",
	MadePeace:       "{who} makes peace with {what}.",
	ReachedLevel:    "{who} reaches level {level}[ as {what}].",

	BeganCourse:      "{who} begins to study {what}[ under {target}][ on the {weapon}], until {until}.",
	BeganRetraining:  "{who} begins to study {what} again, until {until}.",
	BeganManual:      "{who} begins to study {what} from a manual, until {until}.",
	BeganWatching:    "{who} begins to study {what} by watching {target}, until {until}.",
	PaidFee:          "{who} pays {gold} gp to learn {what}[, and is now {debt} gp in debt].",
	EarnedFee:        "{who} is paid {gold} gp for teaching {what}.",
	PausedCourse:     "{who} sets {what} aside with {days} to go.",
	ResumedCourse:    "{who} takes up {what} again, until {until}.",
	Retrained:        "{who} has {what} back.",
	PassedExam:       "{who} completes the study of {what}.",
	FailedExam:       "{who} fails to learn {what}, and may try again at level {level}.",
	MayRetry:         "{who} may try {what} again.",
	MustWait:         "{who} must wait to master {what}. {reason}.",
	Mastered:         "{who} masters {what}.",
	AlreadyKnew:      "{who} already knows {what}.",
	StartedWith:      "{who} starts out knowing {what}.",
	LearnedFromTutor: "{who} learns {what} from {target}.",
	LearnedAtHome:    "{who} learns {what}, as a style of their homeland.",
	OpenedToAnySword: "{who} spends a slot to make {what} with any sword.",
	Lapsed:           "{who} lets {what} lapse; retraining takes {months}.",
	GaveUp:           "{who} gives up {what}.",
	UnderstoodPass:   "{who} sees how {what} is done, and will practise it until level {level}.",
	MissedPass:       "{who} cannot make out how {what} is done.",
	LetPassBeStolen:  "{who} is in disgrace for letting {target} steal {what}.",
	GotStolenPass:    "{who} gets the stolen {what} right at last.",
	PractisedOn:      "{who} has not got {what} right yet, and practises on.",
	MovedSilently:    "{who} moves without a sound or a trace.",
	WasHeard:         "{who} tries to move silently, and can be heard.",
	Treated:          "{who} treats {target} with {what}, and heals {hp}.",
}

// variant is a kind of event with a particular What.
type variant struct {
	kind event.Kind
	what string
}

// variantWordings take the place of a kind's own wording.
var variantWordings = map[variant]string{
	{MetFate, "released"}:     "{who} goes free.",
	{MetFate, "held"}:         "{who} is held for a ransom of {gold} gp.",
	{MetFate, "locked-away"}:  "{who} is locked away.",
	{MetFate, "put-to-death"}: "{who} is put to death.",
}

// units has the singular of what each figure counts, for those that are written with it.
var units = map[event.Figure]string{
	HitPoints: "hit point", Minutes: "minute", Days: "day", Months: "month", Points: "Training Point",
}
