package baccarat

// ReadResults is for the tests outside the package, which alone can load the words of every module.
var ReadResults = readResults
