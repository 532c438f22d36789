package main

// exchangeCommands bring things into a campaign and take them out.
type exchangeCommands struct{}
