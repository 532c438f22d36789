package report

import "muster/domain/battle"

// phrase is the ways of saying one thing. Each must be true wherever any is, and add nothing that the battle does not record:
// no weather, no weapons, nobody's sex. A {part} is filled in, and a [phrase] is left out if its part is empty.
// An army is spoken of in the plural.
type phrase []string

// How it opened.
var (
	sayMarch = phrase{
		"On {date} {attacker} marched against {defender}.",
		"It was {date} when {attacker} came against {defender}.",
		"On {date} {defender} stood to meet {attacker}.",
	}
	sayAssault = phrase{
		"On {date} {attacker} came before the defences of {defender}.",
		"It was {date} when {attacker} set out to storm the defences of {defender}.",
	}
	sayRaid = phrase{
		"On {date} {attacker} fell upon {defender}.",
		"It was {date} when {attacker} swept down on {defender}.",
	}
	sayAllies      = phrase{"With {army} came {allies}.", "{army} had {allies} at their side."}
	sayBothLeaders = phrase{
		"{first} led {attacker}, and {second} {defender}.",
		"{first} commanded the attack, and {second} the defence.",
	}
	sayOneLeader = phrase{"{leader} had command of {army}.", "At the head of {army} stood {leader}."}
	sayAtOnce    = phrase{"The armies closed at once.", "No time was lost in manoeuvre.", "Battle was joined without delay."}
	sayManoeuvre = phrase{
		"The armies manoeuvred for {turns} before a blow was struck.",
		"For {turns} each side felt for an opening.",
		"After {turns} of manoeuvring, the lines met.",
	}
)

// circumstanceWords tell of a side's circumstances, in the order that reads best.
// The enemy's are told only if they are visible to anyone on the field.
var circumstanceWords = []struct {
	id, words string
	visible   bool
}{
	{"recruits", "were raw recruits", false},
	{"veterans", "were old hands at war", false},
	{"elite", "were picked troops", false},
	{"hungry", "were in poor health", false},
	{"demoralised", "were in low spirits", false},
	{"scouted", "had sent scouts ahead", false},
	{"battle-plans", "knew the other side's plans", false},
	{"hatred", "came with hatred in their hearts", false},
	{"home-territory", "fought on their own soil", true},
	{"unfavourable-terrain", "had the ground against them", true},
	{"favourable-terrain", "had the ground in their favour", true},
	{"very-favourable-terrain", "had much the best of the ground", true},
	{"fortified", "held a fortified place", true},
	{"well-fortified", "held a strongly fortified place", true},
	{"heavy-fortification", "held a mighty stronghold", true},
	{"aerial-attack", "came from the air", true},
	{"ambush", "had surprise on their side", true},
	{"encampment", "caught their foes in camp", true},
}

// The course of the fighting. A run of clashes is told by how it follows on, and may end in how hard it was.
var (
	sayFirstClash = phrase{
		"The first clash went to {winner}",
		"{winner} had the better of the first clash",
		"{winner} got in the first blow",
	}
	sayFirstRun = phrase{
		"The first {count} clashes went to {winner}",
		"{winner} began well, and won the first {count} clashes",
	}
	sayAnswer = phrase{
		"Then {winner} struck back",
		"The next clash went to {winner}",
		"{winner} answered in kind",
		"But {winner} were not done, and won the next",
	}
	sayAnsweredRun = phrase{
		"Then {winner} took {count} clashes running",
		"The next {count} clashes went to {winner}",
		"{winner} came back to win {count} in a row",
	}
	sayPressed    = phrase{"They pressed on, and won the next clash too", "They had the better of the next clash too"}
	sayPressedRun = phrase{
		"They gave no respite, and won {count} clashes more",
		"They kept the upper hand for {count} clashes more",
	}
	sayAfterLull    = phrase{"Then {winner} broke the deadlock"}
	sayRunAfterLull = phrase{"Then {winner} broke the deadlock, and won {count} clashes running"}
	sayDeadlock     = phrase{
		"For {turns} neither side could gain a yard",
		"For {turns} the lines were locked, and neither gave way",
	}
	saySeesaw = phrase{"The fight swayed to and fro", "The advantage passed from hand to hand"}

	sayHardRun  = phrase{", which cost {loser} dear", ", at a heavy cost to {loser}", ", leaving {loser} badly mauled"}
	sayLightRun = phrase{", though little came of it", ", with little harm to either side"}
	sayScore    = phrase{": {winner} won {most} and {loser} {fewest}"}
	sayEvenly   = phrase{", and each side won {most}"}

	sayDesperate = phrase{
		"[{when} ]{army} threw caution away and fought desperately.",
		"[{when} ]{army} fought with no thought of the cost.",
	}

	sayDawn = phrase{
		"Night parted them, and in the morning they began again.",
		"{day} dawned with both armies still in the field.",
		"With the morning the fighting was taken up again.",
	}
	sayReinforced = phrase{"Fresh troops had joined {army} in the night.", "Help had reached {army} overnight."}
	sayDayWon     = phrase{
		"{day} went to {winner}.",
		"{winner} had the better of {day}.",
		"On {day} {winner} won more often than not.",
	}
	sayDayEven = phrase{"Honours were even on {day}.", "{day} settled nothing."}
)

// The turn on which it swung.
var (
	sayTide = phrase{
		"The tide turned {when}, when {winner} {blow}.",
		"It was {when} that the battle swung: {winner} {blow}.",
		"Then, {when}, everything changed. {Winner} {blow}.",
	}
	sayHeaviest = phrase{
		"{when} {winner} struck their heaviest blow, and {blow}.",
		"It was {when} that {winner} hit hardest. They {blow}.",
		"The great moment for {winner} came {when}, when they {blow}.",
	}
	sayFiercest = phrase{
		"The fighting was hottest {when}, when {winner} {blow}.",
		"Nothing else matched the moment {when} when {winner} {blow}.",
	}
	sayOnset = phrase{"In the very first clash {winner} {blow}.", "At the first onset {winner} {blow}."}

	sayCrushed = phrase{"tore the heart out of {loser}", "cut {loser} to pieces", "shattered the line of {loser}"}
	sayMauled  = phrase{
		"sent {loser} reeling",
		"drove deep into the ranks of {loser}",
		"tore a great gap in the ranks of {loser}",
	}
	sayShaken = phrase{"forced {loser} back", "made {loser} give ground", "left {loser} shaken"}
)

// How a character fought.
var (
	sayLedInPerson = phrase{"led {army} in person", "commanded {army} from the fighting line"}
	sayCommanded   = phrase{"directed the battle for {army}", "gave {army} their orders"}
	saySupported   = phrase{"served behind the lines", "worked in support, away from the fighting"}
	sayStance      = map[battle.Stance]phrase{
		battle.Heroic: {
			"sought out the thick of the fighting",
			"went wherever the danger was greatest",
			"fought with reckless daring",
		},
		battle.Normal:   {"held a place in the line", "fought in the ranks", "stood shoulder to shoulder with the troops"},
		battle.Cautious: {"fought warily", "took no needless risks"},
		battle.Cowardly: {"kept as far from danger as the battle allowed", "showed no taste for the fighting"},
	}
	sayTally     = phrase{"felled {foes}", "cut down {foes}", "accounted for {foes}"}
	sayChampions = phrase{
		"beat {count} champions in single combat",
		"overcame {count} of the enemy's champions",
		"won {count} single combats",
	}
)

// A character's best moments.
var (
	sayCalledOut = phrase{"[{when} ]{hero} called out {foe}", "[{when} ]{hero} challenged {foe} to single combat"}
	sayMet       = phrase{
		"[{when} ]{hero} came face to face with {foe}",
		"[{when} ]the press brought {hero} up against {foe}",
	}
	saySlewRival   = phrase{". When it was over, {name} lay dead.", ", and it was {name} who fell."}
	sayFelledRival = phrase{", and struck {name} down."}
	sayTookRival   = phrase{", and came away with {name} as a prisoner.", ". When it was over, {name} was a prisoner."}
	sayPartedRival = phrase{". Neither could finish it.", ", and both came away."}
	sayChampion    = map[battle.FightResult]phrase{
		battle.FoeSlain: {
			"[{when} ]an enemy champion stood in the way, and was slain.",
			"An enemy champion tried single combat[ {when}], and died of it.",
		},
		battle.FoeCaptured: {
			"[{when} ]an enemy champion was beaten, and led away a prisoner.",
			"A single combat[ {when}] ended with an enemy champion a prisoner.",
		},
	}
	sayParted = phrase{
		"A bout with an enemy champion[ {when}] ended with both still standing.",
		"[{when} ]an enemy champion traded blows, and neither could finish it.",
	}
	sayBurst = phrase{
		"{count} of the enemy went down in a single rush[ {when}].",
		"The finest moment came[ {when}], with {count} felled at a stretch.",
		"[{when}, ]{count} foes fell one after another.",
	}
	sayAllAtOnce   = phrase{"All of them fell in a single rush[ {when}].", "They all went down together[ {when}]."}
	sayRefused     = phrase{"A challenge to {foe} found no taker.", "A challenge was cried, but {foe} would not answer it."}
	sayHonoured    = phrase{"A deed[ {when}] was thought worthy of honours.", "[{when} ]came a feat that earned honours."}
	sayRallied     = phrase{"{times} the ranks rallied to their commander.", "{times} the call to rally was answered."}
	sayTookCommand = phrase{"The command passed to {hero}[ {when}].", "[{when} ]{hero} took over the command."}
)

// A character's worst moments.
var (
	sayGraveWound = phrase{
		"A terrible wound was the price[ {when}]",
		"[{when} ]came a fearful wound",
		"A dreadful blow struck home[ {when}]",
	}
	sayHardBlow = phrase{
		"The price was a hard blow[ {when}]",
		"[{when} ]a heavy blow got through",
		"A painful wound was taken[ {when}]",
		"It cost a deep wound[ {when}]",
	}
	sayScratch = phrase{
		"No blow did more than graze",
		"The worst of it was a scratch",
		"There was no wound worth the name",
	}
	sayNearDeath = phrase{"By the end {hero} could barely stand.", "{hero} was lucky to come through alive."}
	sayUnhurt    = phrase{"Not one blow got through.", "No enemy left a mark.", "It cost not a drop of blood."}
	sayUnheeded  = phrase{
		"[{when} ]a call to rally went unheeded.",
		"The bitterest moment came[ {when}], when the ranks would not rally.",
	}
	sayAfterCapture = phrase{"Afterwards the captive {fate}.", "When it was all over, {hero} {fate}."}
	sayLeftBehind   = phrase{"At the end {hero} was left behind on the field and captured, and {fate}."}
	sayRetired      = phrase{"In the end {hero} drew back to serve behind the lines."}

	// sayBeaten takes the place of sayExit if a single combat brought it about.
	sayExit = map[battle.Condition]phrase{
		battle.Killed:   {"[{when} ]{hero} fell, and did not rise again.", "{hero} was killed[ {when}]."},
		battle.Captured: {"[{when} ]{hero} was cut off and captured.", "It ended[ {when}] with {hero} captured."},
		"deserted":      {"[{when} ]{hero} deserted the field."},
		"down":          {"{hero} was too badly hurt to see it through."},
		"absent":        {"{hero} left before the end."},
	}
	sayBeaten = map[battle.Condition]phrase{
		battle.Killed: {
			"[{when} ]{hero} met {foe} in single combat, and was killed.",
			"{hero} was killed[ {when}], in single combat with {foe}.",
		},
		battle.Captured: {
			"[{when} ]{hero} was beaten by {foe}, and captured.",
			"A single combat with {foe}[ {when}] ended with {hero} captured.",
		},
	}
)

// How it ended.
var (
	sayVictory = map[battle.Ending]phrase{
		"destroyed": {
			"[{when} ]{loser} broke, and the field belonged to {winner}.",
			"The end came[ {when}]. {Loser} could bear no more, and {winner} were left masters of the field.",
			"[{when} ]the last of {loser} gave way, and {winner} had won.",
		},
		"retreated": {
			"[{when} ]{loser} sounded the retreat, and left the field to {winner}.",
			"{loser} had had enough. They drew off[ {when}], and {winner} held the field.",
		},
		"withdrew": {
			"In the night {loser} slipped away, and morning found {winner} alone on the field.",
			"{loser} did not wait for another day. They stole away in the dark, and left the field to {winner}.",
		},
		"ruled": {"In the end the victory went to {winner}.", "When it was over, {winner} had won the day."},
	}
	sayDraw = map[battle.Ending]phrase{
		"destroyed": {"[{when} ]both armies broke at once, and neither was left to claim the field."},
		"retreated": {"[{when} ]both armies drew off, and neither could claim the field."},
		"deadlock":  {"The armies had fought each other to a standstill, and neither could claim the field."},
		"parley": {
			"Neither army had beaten the other, and so they came to terms.",
			"With nothing decided, the two sides met and came to terms.",
		},
		"ruled": {"In the end the armies parted, and neither could claim the field."},
	}
	sayNightfall = phrase{
		"Night fell with both armies still in the field, and nothing decided.",
		"Darkness came before either side could finish it.",
	}
	sayFinished = phrase{
		"That was the end of {loser}. They broke, and the field belonged to {winner}.",
		"It was more than {loser} could bear. They gave way, and {winner} had won.",
	}
	sayUnfinished = phrase{"The battle is still being fought."}
	sayDear       = phrase{"It was a victory dearly bought.", "The victors had paid for it with most of their strength."}
	sayCheap      = phrase{"It had cost the victors little.", "Few victories come so cheap."}
	sayOutlasted  = phrase{
		"The victors had lost more clashes than they won, and outlasted their foes all the same.",
		"It was won by endurance, for more clashes had gone the other way.",
	}
)
