package chronicle

import "muster/domain/event"

// topic is what a paragraph of the story is about. Facts of one topic and day share a paragraph.
type topic int

const (
	untold topic = iota
	// These four part the story: no paragraph runs on across one of them, but for healing across a tale.
	gameNight
	tale
	battle
	fight

	award
	fortune
	goods
	learning
	theft
	travel
	// healing runs on over any number of days.
	healing
	// asWritten is for what the story has no words of its own for.
	asWritten
)

func (t topic) partsTheStory() bool { return t <= fight }

// retelling is how the story tells a kind of event.
type retelling struct {
	topic topic
	// words have the parts of a chronicle's wording, and also {foes}, {champions}, {army} and {item}. Those that end in a stop
	// are a whole sentence. Any others say what the actor did, and those who did the same share them. One alone drops "each".
	words string
}

// retellings has the story's words for each kind of event. A kind with no row is told in the words of the chronicle.
var retellings = map[event.Kind]retelling{
	GainedGold:  {fortune, "each gained {gold} gp[ ({reason})]"},
	SpentGold:   {fortune, "each parted with {gold} gp[ ({reason})]"},
	Ransomed:    {fortune, "was ransomed and went free"},
	LeftUnpaid:  {fortune, "could not pay {army}"},
	ArmyArrived: {travel, "{army} reached {place}."},
	EarnedXP:    {award, "each earned {xp} XP[ and {gold} gp]"},

	BattleEnded:  {battle, "{upshot}."},
	Served:       {battle, "fought for {army}"},
	BeatChampion: {battle, "each beat {champions} in single combat"},
	SlewRival:    {battle, "slew {target} in single combat"},
	TookRival:    {battle, "took {target} prisoner"},
	WonPrizes:    {battle, "each won {what}"},
	LeftBattle:   {battle, "{what}"},

	Won:         {fight, "beat {foes}"},
	Lost:        {fight, "lost to {foes}"},
	Drew:        {fight, "fought {foes} to a draw"},
	Died:        {fight, "was killed"},
	TookWound:   {fight, "each took a lasting wound ({what})"},
	BrokeWeapon: {fight, "each broke {item}"},
	Skirmished:  {fight, "{verdict}."},
	Suffered:    {fight, "came out of it the worse ({what})"},

	WellAgain:       {healing, "was well again"},
	WoundedReturned: {healing, "The last wounded of {army} came back to the ranks."},
	Treated:         {healing, "treated {target} with {what}"},

	GainedItem: {goods, "each came by {item}"},
	LostItem:   {goods, "each parted with {item}"},
	BrokeItem:  {goods, "each broke {item}"},
	NamedPrize: {goods, "The prize that {who} brought from {title} proved to be {item}."},

	WentAway: {travel, "went away"},
	CameBack: {travel, "came back"},

	ReachedLevel:     {learning, "reached level {level}[ as {what}]"},
	FailedEntryTest:  {learning, "failed the entry test of the {what} school"},
	Joined:           {learning, "joined the {what} school"},
	Ranked:           {learning, "took the rank of {rank}"},
	GivenLeave:       {learning, "was given leave to teach"},
	LostLeave:        {learning, "lost the right to teach"},
	Disgraced:        {learning, "fell into disgrace"},
	Forgiven:         {learning, "came back into favour"},
	MadePeace:        {learning, "made peace with the {what} school"},
	BeganCourse:      {learning, "began to study {what}[ under {target}]"},
	BeganRetraining:  {learning, "began to study {what} again"},
	BeganManual:      {learning, "began to study {what} from a manual"},
	BeganWatching:    {learning, "began to study {what} by watching {target}"},
	Retrained:        {learning, "won back the use of {what}"},
	FailedExam:       {learning, "failed to learn {what}[ from {target}]"},
	MustWait:         {learning, "learned {what} but had no room to master it"},
	Mastered:         {learning, "mastered {what}[ under {target}]"},
	LearnedFromTutor: {learning, "learned {what} from {target}"},
	OpenedToAnySword: {learning, "learned to make {what} with any sword"},
	Lapsed:           {learning, "let {what} lapse"},
	GaveUp:           {learning, "gave up {what}"},
	GotStolenPass:    {learning, "got the stolen {what} right at last"},
	PractisedOn:      {learning, "still could not get the stolen {what} right"},
	Drilled:          {learning, "put {army} through a season of {what}"},

	UnderstoodPass:   {theft, "stole the secret of {what}[ from {target}]"},
	AngeredSchool:    {theft, "earned the anger of the {what} school"},
	MissedPass:       {theft, "watched {what} but could not make out how it is done"},
	MissedSomePass:   {theft, "watched a secret pass but could not make out how it is done"},
	LetPassBeStolen:  {theft, "fell into disgrace for letting {target} steal {what}"},
	DisgracedByTheft: {theft, "fell into disgrace for letting a secret pass be stolen"},

	// These are bookkeeping, or are told by what comes of them.
	Faced: {}, ForfeitedItems: {}, Rested: {}, Strained: {}, Recovered: {}, MovedSilently: {}, WasHeard: {},
	PassedEntryTest: {}, PaidDues: {}, SpentSlot: {}, PaidFee: {}, EarnedFee: {}, PausedCourse: {}, ResumedCourse: {},
	PassedExam: {}, MayRetry: {}, AlreadyKnew: {}, StartedWith: {}, LearnedAtHome: {},
}

// variantRetellings take the place of a kind's own retelling.
var variantRetellings = map[variant]retelling{
	{GainedGold, OnTheSheet}: {},
	{SpentGold, OnTheSheet}:  {},

	{MetFate, "released"}:     {fortune, "went free"},
	{MetFate, "held"}:         {fortune, "was held for a ransom of {gold} gp"},
	{MetFate, "locked-away"}:  {fortune, "was locked away"},
	{MetFate, "put-to-death"}: {fortune, "was put to death"},

	{Served, InCommand}: {battle, "led {army}"},
	{Served, InSupport}: {battle, "served behind the lines"},

	{Won, "yielded"}:      {fight, "made {foes} yield"},
	{Won, "fled"}:         {fight, "put {foes} to flight"},
	{Won, "first-blood"}:  {fight, "drew first blood from {foes}"},
	{Won, "disarmed"}:     {fight, "disarmed {foes}"},
	{Won, "dead"}:         {fight, "killed {foes}"},
	{Lost, "yielded"}:     {fight, "yielded to {foes}"},
	{Lost, "fled"}:        {fight, "fled from {foes}"},
	{Lost, "first-blood"}: {fight, "lost first blood to {foes}"},
	{Lost, "disarmed"}:    {fight, "was disarmed by {foes}"},
	{Lost, "senseless"}:   {fight, "was felled by {foes}"},

	{Suffered, "unhurt"}:  {fight, "came through unhurt"},
	{Suffered, "killed"}:  {fight, "was killed"},
	{Recovered, "unhurt"}: {healing, "was well again"},
}

// foughtInRanks takes the place of "fought for" an army that has just been named.
const foughtInRanks = "fought in the ranks"

// The words of an item's changing hands, which the chronicle has once for each party.
const (
	gaveItem     = "gave {target} {item}"
	receivedItem = "received {item} from {target}"
)

// beginnings are the kinds of event that begin a course.
var beginnings = []event.Kind{BeganCourse, BeganRetraining, BeganManual, BeganWatching}

// steps are the kinds of event that lead on to something. One is left out if the story goes on to tell what came of it.
var steps = append([]event.Kind{MustWait, GotStolenPass, PractisedOn, ReachedLevel, WentAway}, beginnings...)

// sequels have the words for a step and what came of it together, where those of the second would not do.
var sequels = map[[2]event.Kind]string{
	{BeganManual, Mastered}:     "mastered {what} from a manual",
	{BeganWatching, Mastered}:   "mastered {what} by watching {target}",
	{GotStolenPass, Mastered}:   "got the stolen {what} right at last",
	{GotStolenPass, MustWait}:   "got the stolen {what} right but had no room to master it",
	{BeganWatching, FailedExam}: "failed to learn {what} by watching {target}",
	{WentAway, CameBack}:        "came back from a time away",
}
