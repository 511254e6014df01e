declare module "cm-chessboard/src/*";
