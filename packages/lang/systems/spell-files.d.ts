/** The build embeds a `.spell` file as its text. */
declare module "*.spell" {
  const text: string;
  export default text;
}
